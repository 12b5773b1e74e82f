import { useQuery } from '@tanstack/react-query';
import { useStaff } from './staff';
import { RECHECK, useCheckedPlayer } from './use-checked-player';

/** The token that sees the most unlisted games. `key` tells viewers apart in a cache. */
export function useLister(): { readonly token: string | undefined; readonly key: string | null } {
  const me = useCheckedPlayer();
  const { role, token, client } = useStaff();
  // A list takes an unknown token for none, and watching with a wrong admin token would count as guessing it.
  useQuery({
    queryKey: ['token', role],
    queryFn: () => client.keys.me(),
    enabled: role !== null,
    ...RECHECK,
  });
  return role ? { token, key: role } : { token: me?.token, key: me?.id ?? null };
}

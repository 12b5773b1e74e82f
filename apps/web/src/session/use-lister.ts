import type { OutflankClient } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { server } from './server';
import { useStaff } from './staff';
import { RECHECK, useCheckedPlayer } from './use-checked-player';

/** The client that lists games, with the token that sees the most unlisted ones. `key` tells viewers apart in a cache. */
export function useLister(): { readonly client: OutflankClient; readonly key: string | null } {
  const me = useCheckedPlayer();
  const { role, client } = useStaff();
  // A list takes an unknown token for none, and polling with a wrong admin token would count as guessing it.
  useQuery({
    queryKey: ['token', role],
    queryFn: () => client.keys.me(),
    enabled: role !== null,
    ...RECHECK,
  });
  return role ? { client, key: role } : { client: server.with({ token: me?.token }), key: me?.id ?? null };
}

import { OutflankError, type OutflankClient } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { usePlayer } from './player';
import { server } from './server';
import { useStaff } from './staff';

const RECHECK_MS = 60_000;

/** The client that lists games, with the token that sees the most unlisted ones. `key` tells viewers apart in a cache. */
export function useLister(): { readonly client: OutflankClient; readonly key: string | null } {
  const me = usePlayer();
  const staff = useStaff();
  const key = staff.role ?? me?.id ?? null;
  const client = staff.role ? staff.client : server.with({ token: me?.token });
  // A list takes an unknown token for none, and polling with a wrong admin token would count as guessing it.
  const { error } = useQuery({
    queryKey: ['token', key],
    queryFn: async () => (staff.role ? client.call((http) => http.GET('/v1/keys/me')) : client.players.me()),
    enabled: key !== null,
    staleTime: RECHECK_MS,
    refetchInterval: RECHECK_MS,
  });
  return error instanceof OutflankError && error.status === 401 ? { client: server, key: null } : { client, key };
}

import type { Schemas } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { usePlayer } from '../../session/player';
import { server } from '../../session/server';

export type Pool = Omit<Schemas['PoolDto'], 'waiting'>;

const POLL_MS = 3000;

/** Where other players wait, kept fresh. */
export function usePools(): Schemas['PoolDto'][] {
  const me = usePlayer();
  const { data } = useQuery({
    queryKey: ['pools', me?.id],
    queryFn: () => server.with({ token: me?.token }).seeks.pools(),
    refetchInterval: POLL_MS,
  });
  return data?.pools ?? [];
}

import type { Schemas } from '@outflank/client';
import { usePlayer } from '../../session/player';
import { useWatch } from '../../session/use-watch';

export type Pool = Omit<Schemas['PoolDto'], 'waiting'>;

/** Where other players wait, kept current. */
export function usePools(): Schemas['PoolDto'][] {
  const { data } = useWatch(['pools', usePlayer()?.id], ({ seeks }, options) => seeks.watchPools(options));
  return data?.pools ?? [];
}

import { createHash } from 'node:crypto';
import type { PositionKeys } from '@outflank/rules';

/** Mixed into a position's key, so that one index lookup finds only that variant's games. */
export interface PositionScope {
  readonly variant: string;
  /** Whether mirror images count as one. */
  readonly symmetric: boolean;
}

/** Gives keys as Postgres writes a `bigint`. */
export function keyMaker(keys: PositionKeys, { variant, symmetric }: PositionScope): (position: unknown) => string {
  const salt = createHash('sha256')
    .update(`${variant} ${String(symmetric)}`)
    .digest()
    .readBigInt64BE();
  return (position) => String(keys.keyOf(position, symmetric) ^ salt);
}

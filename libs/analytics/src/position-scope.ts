import { createHash } from 'node:crypto';
import type { PositionKeys } from '@outflank/rules';

/** Whose positions a key is among. It is part of the key, so that one index lookup finds just that variant's games. */
export interface Scope {
  readonly variant: string;
  /** Whether mirror images count as one. */
  readonly symmetric: boolean;
}

/** Gives keys as Postgres writes a `bigint`. */
export function keyMaker(keys: PositionKeys, { variant, symmetric }: Scope): (position: unknown) => string {
  const salt = createHash('sha256')
    .update(`${variant} ${String(symmetric)}`)
    .digest()
    .readBigInt64BE();
  return (position) => String(keys.keyOf(position, symmetric) ^ salt);
}

import { OutflankError } from '@outflank/client';

const PLAIN_WORDS = 'The game’s rules have a fault, so that did not work. The server has logged it for its admin.';

/** Throws the error again. A broken contract names modules and clauses for an admin, so it is reworded for a player. */
export function rethrowForPlayer(error: unknown): never {
  const isFault = error instanceof OutflankError && error.code === 'contract-violated';
  throw isFault ? new OutflankError(error.status, error.code, PLAIN_WORDS) : error;
}

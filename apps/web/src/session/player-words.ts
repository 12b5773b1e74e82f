import { OutflankError } from '@outflank/client';

/** The server words these for an admin or a programmer, by the ids of modules, clauses and seats. */
const PLAIN_WORDS = new Map([
  ['contract-violated', 'The game’s rules have a fault, so that did not work. The server has logged it for its admin.'],
  ['rules-unavailable', 'The server lacks one of the game’s rules.'],
  ['suspended', 'An admin has suspended this account.'],
  ['seat-taken', 'That seat has just been taken.'],
]);

/** Throws the error again, in words for a player. */
export function rethrowForPlayer(error: unknown): never {
  if (!(error instanceof OutflankError)) throw error;
  const words = PLAIN_WORDS.get(error.code);
  throw words ? new OutflankError(error.status, error.code, words) : error;
}

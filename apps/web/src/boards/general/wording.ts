import { capitalised, type PickState } from '@outflank/client';
import { isolated } from '@outflank/safe-text';

/** A move that begins with a word says what it is. */
export const labelOfMove = (move: string): string =>
  isolated(/^[a-z]{2}/.test(move) ? capitalised(move) : `Play ${move}`);

export function promptOf({ held, targets, choices }: PickState): string {
  if (choices.length > 0) return 'Choose a move';
  if (held.length > 0) return `From ${held.join(' to ')}, pick a marked cell`;
  const roles = new Set([...targets.values()].map(({ role }) => role));
  if (roles.has('source'))
    return roles.has('goal') ? 'Pick a marked cell, or a ringed one to move from' : 'Pick a ringed cell';
  return roles.has('goal') ? 'Pick a marked cell' : 'Choose a move';
}

import type { Draft } from './pgn-drafts';
import { stopsEarly } from './stops-early';
import { USUAL_TERMS } from './terms';

export interface Neighbours {
  readonly isLast: boolean;
  /** Whether the game before it had its result after its moves. */
  readonly followsClosed: boolean;
}

/**
 * Real games stop early with a result, and nothing has to close one, so a cut is told by other signs. A game that is
 * played out has lost no move. Null if nothing speaks of a cut.
 */
export function signOfCut(
  draft: Draft,
  { isLast, followsClosed }: Neighbours,
): { sure: boolean; message: string } | null {
  const { stage, closing, moves, tags, ended } = draft;
  const sure = (sign: string) => ({ sure: true, message: `${sign} It is cut off.` });
  if (closing !== null) {
    const result = tags.get('result')?.trim() ?? '';
    return !ended && result !== closing && result.startsWith(closing) ? sure('The file ends inside a result.') : null;
  }
  if (moves.length === 0) return sure('The game has no moves, and no result after its tags.');

  const promised = Number(tags.get('plycount'));
  const isSuspect = isLast || followsClosed || stage === 'number' || promised > moves.length;
  if (!isSuspect || !stopsEarly(USUAL_TERMS, moves)) return null;
  if (promised > moves.length) return sure(`The game stops after ${moves.length} of its ${promised} moves.`);
  if (isLast && stage === 'number') return sure('The file ends with the number of a move.');
  if (isLast && followsClosed)
    return sure('The last game stops early, without the closing result that the one before has.');
  const advice = 'If it is whole, put its result or `*` after its moves.';
  const stop = `stops early, after ${moves.length} moves`;
  if (!ended)
    return {
      sure: true,
      message: `The file ends within a line, and its last game ${stop}. It looks cut off. ${advice}`,
    };
  return { sure: false, message: `The ${isLast ? 'last ' : ''}game ${stop}, and may be cut off. ${advice}` };
}

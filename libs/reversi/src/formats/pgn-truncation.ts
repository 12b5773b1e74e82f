import { pluralize } from '../pluralize';
import type { RawGame } from './pgn-parser';
import { stopsEarly } from './stops-early';
import type { Start } from './settings';

export interface Neighbours {
  readonly isLast: boolean;
  /** Whether the game before it had its result after its moves. */
  readonly followsClosed: boolean;
}

/**
 * Real games may stop early, and PGN needs no closing result, so truncation is inferred from other signs. A game that
 * is played out has lost no move. Null if there is no such sign.
 */
export function detectTruncation(
  raw: RawGame,
  start: Start,
  { isLast, followsClosed }: Neighbours,
): { sure: boolean; message: string } | null {
  const { stage, closing, moves, tags, ended } = raw;
  const sure = (sign: string) => ({ sure: true, message: `${sign} It is cut off.` });
  if (closing !== null) {
    const result = tags.get('result');
    return !ended && result !== closing && result.startsWith(closing) ? sure('The file ends inside a result.') : null;
  }
  if (moves.length === 0) return sure('The game has no moves, and no result after its tags.');

  const plyCount = Number(tags.get('plycount'));
  const isSuspect = isLast || followsClosed || stage === 'number' || plyCount > moves.length;
  if (!isSuspect || !stopsEarly(start, moves)) return null;
  if (plyCount > moves.length) return sure(`The game stops after ${moves.length} of its ${plyCount} moves.`);
  if (isLast && stage === 'number') return sure('The file ends with the number of a move.');
  if (isLast && followsClosed)
    return sure('The last game stops early, without the closing result that the one before has.');
  const advice = 'If it is whole, put its result or `*` after its moves.';
  const stop = `stops early, after ${pluralize(moves.length, 'move')}`;
  if (!ended)
    return {
      sure: true,
      message: `The file ends within a line, and its last game ${stop}. It looks cut off. ${advice}`,
    };
  return { sure: false, message: `The ${isLast ? 'last ' : ''}game ${stop}, and may be cut off. ${advice}` };
}

import { PASS } from '@outflank/rules';
import { Position } from '../board/position';
import { opposite, STANDARD_SETTINGS, type Start } from './settings';

/** The starts that a list of moves can show. */
export const STARTS: readonly Start[] = [
  STANDARD_SETTINGS.start,
  ...[10, 6].map((side) => Position.start({ rows: side, columns: side })),
].flatMap((start) => [{ start, first: 'black' } as const, { start, first: 'white' } as const]);

/** How many moves are tried to identify the start. No side can need to pass this early. */
export const OPENING_MOVES = 4;

const UNKNOWN = { start: STANDARD_SETTINGS.start, first: STANDARD_SETTINGS.first, legal: 0 };

function countLegalMoves({ start, first }: Start, moves: readonly string[]): number {
  let [board, side, count] = [start, first, 0];
  for (const move of moves.slice(0, OPENING_MOVES)) {
    const after = move === PASS ? null : board.play(move, side);
    if (!after) break;
    [board, side, count] = [after, opposite(side), count + 1];
  }
  return count;
}

/**
 * Infers the board and the first player from the opening, and counts its legal moves there. Each size has different
 * centre squares, so the first two moves fit one start at most. The default is 8 by 8.
 */
export function inferStart(moves: readonly string[]): Start & { readonly legal: number } {
  if (moves.length === 0) return UNKNOWN;
  const tried: (Start & { legal: number })[] = [];
  for (const start of STARTS) {
    const each = { ...start, legal: countLegalMoves(start, moves) };
    if (each.legal === OPENING_MOVES) return each;
    tried.push(each);
  }
  const most = Math.max(...tried.map(({ legal }) => legal));
  const [best, rival] = tried.filter(({ legal }) => legal === most);
  const isClear = best && (!rival || best.start === STANDARD_SETTINGS.start);
  return isClear ? best : UNKNOWN;
}

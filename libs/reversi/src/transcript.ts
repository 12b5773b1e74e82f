import { discOf, EMPTY } from './board/cell';
import { parseSquare, SQUARE_PATTERN, type Square } from './board/square';
import { outflankedBy } from './flips';
import type { StartingPoint, Turn } from './slots';
import { seatsAfter } from '@outflank/rules';

const SQUARE_NAMES = new RegExp(SQUARE_PATTERN, 'gi');

/** The names of the squares in a transcript, as they are written. */
export const squareNamesIn = (text: string): string[] => text.match(SQUARE_NAMES) ?? [];

/** Reads moves such as `f5d6c3`, in either case and with any spaces or commas. Null if anything else is there. */
export function parseTranscript(text: string): Square[] | null {
  const bare = text.replace(/[\s,]/g, '');
  const names = squareNamesIn(bare);
  return names.join('') === bare ? names.flatMap((name) => parseSquare(name) ?? []) : null;
}

/** Writes moves as `f5d6c3`. */
export const makeTranscript = (moves: readonly Square[]): string => moves.map(({ name }) => name).join('');

/**
 * Plays captures from a position, passing for a seat that has none, as transcripts expect. Gives the position after
 * them, or the first that is no capture. Only the board's lines count here, not the rules that forbid a move
 * or choose its flips.
 */
export function playCaptures(start: Turn, moves: readonly Square[]): StartingPoint | { readonly illegal: Square } {
  let { board, seat } = start;
  const flips = (square: Square): Square[] =>
    board.has(square) && board.get(square) === EMPTY ? outflankedBy({ ...start, board, seat }, square) : [];
  const next = (): string => seatsAfter(start.seats, seat)[0] ?? seat;
  for (const move of moves) {
    let turned = flips(move);
    if (turned.length === 0 && board.squares.every((square) => flips(square).length === 0)) {
      seat = next();
      turned = flips(move);
    }
    if (turned.length === 0) return { illegal: move };
    board = board.fill([move, ...turned], discOf(seat));
    seat = next();
  }
  return { board, seat };
}

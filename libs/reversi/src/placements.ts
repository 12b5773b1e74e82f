import { discOf, EMPTY } from './board/cell';
import { readingOrder, type Square } from './board/square';
import { flipsOf, geometryOf } from './flips';
import type { Preference, Turn } from './slots';

const NONE: readonly Square[] = Object.freeze([]);

/** Whether no rule forbids a placement there. */
export function isAllowed(turn: Turn, square: Square, flips?: readonly Square[]): boolean {
  const { forbids } = turn.slots;
  if (forbids.length === 0) return true;
  const placement = { square, flips: flips ?? flipsOf(turn, square) };
  return !forbids.some((forbid) => forbid(turn, placement));
}

/** Whether a rule lets a disc go there though it turns nothing. */
export const isPermitted = (turn: Turn, square: Square): boolean =>
  turn.slots.permits.some((permit) => permit(turn, square));

/** The allowed placements that turn a disc, in reading order and up to `most` of them. */
export function capturingMoves(turn: Turn, most = Infinity): Square[] {
  const { cells, squares } = turn.board;
  const geometry = geometryOf(turn.slots);
  const disc = discOf(turn.seat);
  const isChosen = turn.slots.flips.length > 0;
  const moves: Square[] = [];
  for (let index = cells.indexOf(EMPTY); index >= 0 && moves.length < most; index = cells.indexOf(EMPTY, index + 1)) {
    const square = squares[index];
    if (!square || !geometry.captures(cells, index, disc)) continue;
    const flips = isChosen ? flipsOf(turn, square) : undefined;
    if (flips?.length !== 0 && isAllowed(turn, square, flips)) moves.push(square);
  }
  return moves;
}

/** The placements that are allowed, in reading order, before any is preferred. */
export function allowedPlacements(turn: Turn): Square[] {
  const { board, seat, slots } = turn;
  const opening = slots.opening?.(turn);
  if (opening)
    return opening.filter((square) => board.get(square) === EMPTY && isAllowed(turn, square)).sort(readingOrder);
  const turning = capturingMoves(turn);
  const { flipless, permits, flips } = slots;
  if (!flipless && permits.length === 0) return turning;
  const geometry = geometryOf(slots);
  const disc = discOf(seat);
  return board.squares.filter((square, index) => {
    if (board.cells[index] !== EMPTY) return false;
    if (geometry.captures(board.cells, index, disc)) {
      if (turning.includes(square)) return true;
      if (flips.length === 0 || flipsOf(turn, square).length > 0) return false;
    }
    const mayGo = Boolean(flipless?.(turn, square, turning.length > 0)) || isPermitted(turn, square);
    return mayGo && isAllowed(turn, square, NONE);
  });
}

/** Whether any is allowed, which is quicker to find. */
export function anyPlacement(turn: Turn): boolean {
  const { opening, flipless, permits } = turn.slots;
  if (!opening?.(turn) && capturingMoves(turn, 1).length > 0) return true;
  return (opening !== null || flipless !== null || permits.length > 0) && allowedPlacements(turn).length > 0;
}

/** Those of the placements that a preference ranks highest. */
export function preferred(turn: Turn, squares: readonly Square[], preference: Preference): Square[] {
  if (squares.length < 2) return [...squares];
  const ranks = squares.map((square) => preference.rank(turn, { square, flips: flipsOf(turn, square) }));
  const best = Math.max(...ranks);
  return squares.filter((_, index) => ranks[index] === best);
}

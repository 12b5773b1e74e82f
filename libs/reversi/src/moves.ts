import { discOf, EMPTY } from './board/cell';
import { Geometry } from './board/geometry';
import { readingOrder, type Square } from './board/square';
import type { Slots, Turn } from './slots';

const geometries = new WeakMap<Slots, Geometry>();

function geometryOf(slots: Slots): Geometry {
  let geometry = geometries.get(slots);
  if (!geometry)
    geometries.set(slots, (geometry = new Geometry(slots.size, slots.neighbour, slots.directions, slots.fixed.flat())));
  return geometry;
}

/** The discs that a placement on an empty square turns. */
export function flipsOf(turn: Turn, square: Square): Square[] {
  const { board, seat, slots } = turn;
  return slots.opening?.(turn) ? [] : geometryOf(slots).flips(board.cells, board.indexOf(square), discOf(seat));
}

/** Whether it turns any. */
export function captures(turn: Turn, square: Square): boolean {
  const { board, seat, slots } = turn;
  return !slots.opening?.(turn) && geometryOf(slots).captures(board.cells, board.indexOf(square), discOf(seat));
}

/** Whether no rule forbids a placement there. */
export function isAllowed(turn: Turn, square: Square): boolean {
  const { forbids } = turn.slots;
  if (forbids.length === 0) return true;
  const placement = { square, flips: flipsOf(turn, square) };
  return !forbids.some((forbid) => forbid(turn, placement));
}

/** The allowed placements that turn a disc, in reading order and up to `most` of them. */
export function capturingMoves(turn: Turn, most = Infinity): Square[] {
  const { cells, squares } = turn.board;
  const geometry = geometryOf(turn.slots);
  const disc = discOf(turn.seat);
  const moves: Square[] = [];
  for (let index = cells.indexOf(EMPTY); index >= 0 && moves.length < most; index = cells.indexOf(EMPTY, index + 1)) {
    const square = squares[index];
    if (square && geometry.captures(cells, index, disc) && isAllowed(turn, square)) moves.push(square);
  }
  return moves;
}

export function legalMoves(turn: Turn): Square[] {
  const { board, seat, slots } = turn;
  const opening = slots.opening?.(turn);
  if (opening)
    return opening.filter((square) => board.get(square) === EMPTY && isAllowed(turn, square)).sort(readingOrder);
  const turning = capturingMoves(turn);
  const { flipless } = slots;
  if (!flipless) return turning;
  const geometry = geometryOf(slots);
  const capturing = new Set(turning);
  return board.squares.filter((square, index) => {
    if (board.cells[index] !== EMPTY) return false;
    if (geometry.captures(board.cells, index, discOf(seat))) return capturing.has(square);
    return flipless(turn, square, turning.length > 0) && isAllowed(turn, square);
  });
}

export function hasMove(turn: Turn): boolean {
  const { opening, flipless } = turn.slots;
  if (!opening?.(turn) && capturingMoves(turn, 1).length > 0) return true;
  return (opening !== null || flipless !== null) && legalMoves(turn).length > 0;
}

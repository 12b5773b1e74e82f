import { discOf, EMPTY } from './board/cell';
import { Geometry } from './board/geometry';
import type { Square } from './board/square';
import { geometryOf } from './flips';
import { legalMoves } from './moves';
import { capturingMoves, isPermitted } from './placements';
import type { Slots, Turn } from './slots';

const unfixed = new WeakMap<Slots, Geometry>();

function geometryWithoutFixed(slots: Slots): Geometry {
  if (slots.fixed.length === 0) return geometryOf(slots);
  let geometry = unfixed.get(slots);
  if (!geometry) unfixed.set(slots, (geometry = new Geometry({ ...slots, fixed: [] })));
  return geometry;
}

/** The placements that outflank a disc or need not, and that a rule keeps from being legal. */
export function barredMoves(turn: Turn): Square[] {
  const { board, seat, slots } = turn;
  const { forbids, prefers, flips, fixed } = slots;
  if (forbids.length + prefers.length + flips.length + fixed.length === 0 || slots.opening?.(turn)) return [];
  const [geometry, legal] = [geometryWithoutFixed(slots), legalMoves(turn)];
  const canCapture = slots.flipless !== null && capturingMoves(turn, 1).length > 0;
  const couldGo = (square: Square, index: number): boolean =>
    geometry.captures(board.cells, index, discOf(seat)) ||
    isPermitted(turn, square) ||
    Boolean(slots.flipless?.(turn, square, canCapture));
  return board.squares.filter(
    (square, index) => board.cells[index] === EMPTY && !legal.includes(square) && couldGo(square, index),
  );
}

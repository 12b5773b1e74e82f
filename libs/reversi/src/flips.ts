import { discOf } from './board/cell';
import { Geometry } from './board/geometry';
import { readingOrder, type Square } from './board/square';
import type { Slots, Turn } from './slots';

const geometries = new WeakMap<Slots, Geometry>();

export function geometryOf(slots: Slots): Geometry {
  let geometry = geometries.get(slots);
  if (!geometry) geometries.set(slots, (geometry = new Geometry(slots)));
  return geometry;
}

/** The lines that a disc on a square outflanks, each from the square outwards. */
export function linesOf(turn: Turn, square: Square): Square[][] {
  const { board, seat, slots } = turn;
  return slots.opening?.(turn) ? [] : geometryOf(slots).lines(board.cells, board.indexOf(square), discOf(seat));
}

/** The discs of those lines that every rule lets turn, each once. */
export function chosenFlips(turn: Turn, square: Square, lines: readonly (readonly Square[])[]): Square[] {
  if (lines.length === 0) return [];
  const chosen = turn.slots.flips.map((choose) => choose(turn, square, lines));
  const flips: Square[] = [];
  for (const line of lines)
    for (const disc of line)
      if (chosen.every((discs) => discs.includes(disc)) && !flips.includes(disc)) flips.push(disc);
  return flips;
}

/** The discs that a placement on an empty square turns. */
export function flipsOf(turn: Turn, square: Square): Square[] {
  return turn.slots.flips.length > 0
    ? chosenFlips(turn, square, linesOf(turn, square)).sort(readingOrder)
    : outflankedBy(turn, square);
}

/** The discs that it outflanks, whether or not a rule lets them turn. */
export function outflankedBy(turn: Turn, square: Square): Square[] {
  const { board, seat, slots } = turn;
  return slots.opening?.(turn) ? [] : geometryOf(slots).flips(board.cells, board.indexOf(square), discOf(seat));
}

/** Whether it turns any. */
export function captures(turn: Turn, square: Square): boolean {
  const { board, seat, slots } = turn;
  if (slots.flips.length > 0) return flipsOf(turn, square).length > 0;
  return !slots.opening?.(turn) && geometryOf(slots).captures(board.cells, board.indexOf(square), discOf(seat));
}

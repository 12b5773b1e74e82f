import type { Attempt, Played } from '@outflank/rules';
import { discOf, isDisc } from '../board/cell';
import { toSquare, type Square } from '../board/square';
import { isDiscPlaced } from '../events';
import { turnOf, type Reversi } from '../shape';
import type { Slots } from '../slots';

/** The squares that the event says were turned. */
export const flippedIn = ({ events: [first] }: Played<Reversi>): Square[] =>
  isDiscPlaced(first) ? first.data.flipped.map(toSquare) : [];

/** The opposing discs that a move closes in along one line. It walks square by square, sharing no code with play. */
function closedLine(
  { position: { board }, move, turn }: Attempt<Reversi>,
  step: (square: Square) => Square | null,
): Square[] {
  const line: Square[] = [];
  for (let at = step(move); at && !line.includes(at); at = step(at)) {
    const cell = board.get(at);
    if (at === move || cell === discOf(turn)) return line;
    if (!isDisc(cell)) break;
    line.push(at);
  }
  return [];
}

/** Whether the move turned its closed lines and nothing else. A module passes the part of the geometry that it sets. */
export function turnsExactly(
  played: Played<Reversi>,
  own: Partial<Pick<Slots, 'neighbour' | 'directions'>> = {},
): boolean {
  const { slots, position, after } = played;
  const { neighbour = slots.neighbour, directions = slots.directions } = own;
  const closed = new Set<Square>();
  for (const direction of slots.opening?.(turnOf(played, played.turn)) ? [] : directions)
    for (const square of closedLine(played, (at) => neighbour(at, direction, position.board))) closed.add(square);
  for (const squares of slots.fixed) for (const square of squares) closed.delete(square);
  return (
    flippedIn(played).length === closed.size &&
    [...closed].every((square) => after.position.board.get(square) === discOf(played.turn))
  );
}

import { teamOf } from '@outflank/rules';
import { discOf, isDisc, type Cell } from '../board/cell';
import { toSquare, type Square } from '../board/square';
import { isDiscPlaced } from '../events';
import { chosenFlips } from '../flips';
import { turnOf, type Placed, type Placing } from '../shape';
import type { Slots } from '../slots';
import { boardBeforeEffects } from './effects';

/** The squares that the event says were turned. */
export const flippedIn = ({ events: [first] }: Placed): Square[] =>
  isDiscPlaced(first) ? first.data.flipped.map(toSquare) : [];

export const flipCount = ({ events: [first] }: Placed): number => (isDiscPlaced(first) ? first.data.flipped.length : 0);

/** The opposing discs that a move closes in along one line. It walks square by square, sharing no code with play. */
function closedLine(
  { position: { board }, move }: Placing,
  mine: Cell,
  partners: readonly Cell[] | null,
  step: (square: Square) => Square | null,
): Square[] {
  const line: Square[] = [];
  for (let at = step(move); at && !line.includes(at); at = step(at)) {
    const cell = board.get(at);
    if (at === move || cell === mine || partners?.includes(cell)) return line;
    if (!isDisc(cell)) break;
    line.push(at);
  }
  return [];
}

/** Whether the move turned its closed lines and nothing else. A module passes the part of the geometry that it sets. */
export function turnsExactly(played: Placed, own: Partial<Pick<Slots, 'neighbour' | 'directions'>> = {}): boolean {
  const { slots, position, move } = played;
  const { neighbour = slots.neighbour, directions = slots.directions } = own;
  const turn = turnOf(played, played.turn);
  const mine = discOf(played.turn);
  const partners = slots.teams && teamOf(slots.teams, played.turn).map(discOf);
  const lines: Square[][] = [];
  for (const direction of slots.opening?.(turn) ? [] : directions) {
    let line = closedLine(played, mine, partners, (at) => neighbour(at, direction, position.board));
    for (const squares of slots.fixed) line = line.filter((square) => !squares.includes(square));
    if (line.length > 0) lines.push(line);
  }
  const due = chosenFlips(turn, move, lines);
  const board = boardBeforeEffects(played);
  return flipCount(played) === due.length && due.every((square) => board.get(square) === discOf(played.turn));
}

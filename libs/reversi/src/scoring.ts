import { scoreOfSide, sidesOf, type Result, type Seat } from '@outflank/rules';
import { EMPTY } from './board/cell';
import type { Score, Turn } from './slots';

/** Sums of fractions are rounded, so that 0.1 + 0.2 draws with 0.3. Adding zero turns -0 into what JSON stores. */
function tidy(points: number): number {
  if (!Number.isFinite(points)) throw new RangeError(`A score must be a finite number, not ${points}.`);
  return Number(points.toFixed(6)) + 0;
}

const bySeat = (turn: Turn, points: (turn: Turn) => number): Score =>
  Object.fromEntries(turn.slots.seats.map((seat) => [seat, tidy(points({ ...turn, seat }))]));

/** What the board is worth to each seat. It is the whole score of a game that ends early. */
export const counts = (turn: Turn): Score => bySeat(turn, turn.slots.count);

/** The result of a game in which play has run out: count, empties, bonus, then rank among the seats or teams still in it. */
export function finalResult(turn: Turn): Result {
  const { board, seats, slots } = turn;
  const withEmpties = slots.empties(counts(turn), board.count(EMPTY));
  const score = bySeat(turn, (each) => (withEmpties[each.seat] ?? 0) + slots.bonus(each));
  const sides = sidesOf(slots.teams, seats);
  const points = (side: readonly Seat[]): number => scoreOfSide(score, side);
  const leaders = sides.filter((side) => sides.every((other) => slots.rank(points(side), points(other)) <= 0));
  const won = leaders.length === 1;
  return { outcome: won ? 'win' : 'draw', reason: 'no-moves', winners: won ? leaders.flat() : [], score };
}

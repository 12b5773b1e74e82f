import { isScored, keysIn, scoreOfSide, sidesOf, type Contract, type Ended, type Seat } from '@outflank/rules';
import { discOf } from '../board/cell';
import { hasMove } from '../moves';
import { turnOf, type Reversi } from '../shape';

/** Scores are rounded to six decimals at each stage. */
export const samePoints = (a: number, b: number): boolean => Math.abs(a - b) < 1e-5;

const playedOut = ({ result }: Ended<Reversi>): boolean => isScored(result);

/** A seat's recorded score, split into the three stages of scoring, so that a clause can check one. */
export function scoreParts(ended: Ended<Reversi>, seat: Seat): { count: number; empties: number; bonus: number } {
  const { slots, after, result } = ended;
  const turn = turnOf(after, seat);
  const [count, bonus] = [slots.count(turn), playedOut(ended) ? slots.bonus(turn) : 0];
  // Summed as the score was, since a huge count loses a small bonus to rounding.
  return { count, empties: (result.score?.[seat] ?? NaN) - (count + bonus), bonus };
}

/** Whether, in a game that was played out, the one seat or team with the best score won, and level leaders drew. */
export function bestScoreWins(ended: Ended<Reversi>, best: (...scores: number[]) => number): boolean {
  const { result, after, slots } = ended;
  if (!playedOut(ended)) return true;
  const sides = sidesOf(slots.teams, after.seats);
  const points = (side: readonly Seat[]): number => (result.score ? scoreOfSide(result.score, side) : NaN);
  const leaders = sides.filter((side) => points(side) === best(...sides.map(points)));
  return leaders.length === 1 ? result.winners.join() === leaders.join() : result.outcome === 'draw';
}

export const endContract: Contract<never, Ended<Reversi>> = {
  preconditions: [],
  postconditions: [
    {
      id: 'nobody-can-move',
      description: 'A game ends for want of moves only when no seat has one.',
      holds: ({ result, after }) =>
        result.reason !== 'no-moves' || !after.seats.some((seat) => hasMove(turnOf(after, seat))),
    },
    {
      id: 'ending-recorded',
      description: 'A loss, a draw or an end by score that comes at once names a rule that has endings.',
      onlyWith: ['endings'],
      holds: ({ result: { reason, module = '' }, slots }) =>
        !['loss-condition', 'draw-condition', 'end-condition'].includes(reason) ||
        keysIn(slots, 'endings').includes(module),
    },
    {
      id: 'each-disc-counts-one',
      description: "A seat's count is the number of its discs.",
      holds: (ended) =>
        ended.slots.seats.every(
          (seat) => scoreParts(ended, seat).count === ended.after.position.board.count(discOf(seat)),
        ),
    },
    {
      id: 'empties-score-nothing',
      description: 'Empty squares add nothing to any score.',
      holds: (ended) => ended.slots.seats.every((seat) => samePoints(scoreParts(ended, seat).empties, 0)),
    },
    {
      id: 'no-bonus',
      description: 'No seat is given extra points.',
      holds: (ended) => ended.slots.seats.every((seat) => scoreParts(ended, seat).bonus === 0),
    },
    {
      id: 'highest-score-wins',
      description: 'The highest score wins, and level leaders draw.',
      holds: (ended) => bestScoreWins(ended, Math.max),
    },
  ],
};

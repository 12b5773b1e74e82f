import { keysIn, seatsAfter, type Clause, type Outcome, type Passed } from '@outflank/rules';
import type { WhoIsNext } from '../events';
import { hasMove } from '../moves';
import { turnOf, type Reversi } from '../shape';
import { afterEffects } from './effects';

export const endsWhenAllStuck: Clause<Outcome<Reversi>> = {
  id: 'ends-when-all-stuck',
  description: 'The game goes on only while some seat has a legal move.',
  holds: ({ after }) => after.result !== null || after.seats.some((seat) => hasMove(turnOf(after, seat))),
};

function isDueNext(passed: Passed<Reversi>): boolean {
  const { seats, turn, events, slots, after } = passed;
  const { next, nextBy } = (events[0]?.data ?? {}) as Partial<WhoIsNext>;
  if (nextBy !== undefined) return [...keysIn(slots, 'actions'), ...keysIn(slots, 'triggers')].includes(nextBy);
  if (after.seats === seats) return next === seats[(seats.indexOf(turn) + 1) % seats.length];
  return next === seatsAfter(seats, turn).find((seat) => afterEffects(passed).seats.includes(seat));
}

export const turnMovesOn: Clause<Passed<Reversi>> = {
  id: 'turn-moves-on',
  description: 'Unless the game has ended or a rule has said who is next, the turn goes to the next seat in order.',
  holds: (passed) => passed.after.result !== null || isDueNext(passed),
};

export const onePly: Clause<Passed<Reversi>> = {
  id: 'one-ply',
  description: 'Nobody is passed for: a seat with no move has to pass by itself.',
  holds: ({ ply, after }) => after.ply === ply + 1,
};

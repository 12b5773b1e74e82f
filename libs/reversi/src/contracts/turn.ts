import { turnFieldsOf, type Clause, type Outcome, type Passed } from '@outflank/rules';
import { hasMove } from '../moves';
import { turnOf, type Reversi } from '../shape';

export const endsWhenAllStuck: Clause<Outcome<Reversi>> = {
  id: 'ends-when-all-stuck',
  description: 'The game goes on only while some seat has a legal move.',
  holds: ({ after }) => after.result !== null || after.seats.some((seat) => hasMove(turnOf(after, seat))),
};

export const turnMovesOn: Clause<Passed<Reversi>> = {
  id: 'turn-moves-on',
  description: 'Unless the game has ended, the turn goes to the next seat in order.',
  holds: ({ seats, turn, events: [first], after }) =>
    after.result !== null ||
    (first !== undefined && turnFieldsOf(first).next === seats[(seats.indexOf(turn) + 1) % seats.length]),
};

export const onePly: Clause<Passed<Reversi>> = {
  id: 'one-ply',
  description: 'Nobody is passed for: a seat with no move has to pass by itself.',
  holds: ({ ply, after }) => after.ply === ply + 1,
};

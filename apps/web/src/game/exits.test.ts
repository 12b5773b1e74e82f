import { GameHistory } from '@outflank/client';
import { exitsIn } from './exits';

it('puts a loss by a rule after the move that caused it, and a resignation before the pass that follows it', () => {
  const state = (ply) => ({ ply, position: {}, seats: { red: {}, black: {}, green: {}, white: {} } });
  const history = new GameHistory([
    { type: 'DiscPlaced', data: { ply: 1, seat: 'red', square: 'f5' } },
    { type: 'SeatEliminated', data: { seat: 'red', reason: 'loss-condition', message: 'Too slow.' }, state: state(1) },
    { type: 'SeatEliminated', data: { seat: 'black', reason: 'resigned' } },
    { type: 'TurnPassed', data: { ply: 2, seat: 'green' }, state: state(2) },
  ]);
  expect(exitsIn(history)).toEqual([
    { seat: 'red', ply: 1, text: 'Red lost by a rule. Too slow.' },
    { seat: 'black', ply: 1, text: 'Black resigned.' },
  ]);
});

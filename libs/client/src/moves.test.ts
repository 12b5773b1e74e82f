import { GameHistory, moveOf } from '.';

const turn = { ply: 1, seat: 'black' };

it.each([
  ['DiscPlaced', { ...turn, square: 'f5' }, { ...turn, move: 'f5' }],
  ['WorkerMoved', { ...turn, move: 'move a1 b1' }, { ...turn, move: 'move a1 b1' }],
  ['TurnPassed', turn, { ...turn, move: 'pass' }],
  ['BlockRemoved', { space: 'a1' }, null],
  ['MineLaid', { ...turn, square: 'f5' }, null],
])('reads the move of %s', (type, data, move) => expect(moveOf({ type, data })).toEqual(move));

it('needs no more of a state than its ply and position', () => {
  const history = new GameHistory([
    { type: 'GameStarted', data: {}, state: { ply: 0, position: {} } },
    { type: 'DiscPlaced', data: { ...turn, square: 'f5' }, state: { ply: 1, position: {} } },
  ]);
  expect(history.atPly(1).moves[0].move).toBe('f5');
});

import { GameHistory, moveOf } from '.';

const turn = { ply: 1, seat: 'black' };

it.each([
  ['DiscPlaced', { ...turn, square: 'f5' }, { ...turn, move: 'f5' }],
  ['WorkerMoved', { ...turn, move: 'move a1 b1' }, { ...turn, move: 'move a1 b1' }],
  ['ActionTaken', { ...turn, move: 'wall c3' }, { ...turn, move: 'wall c3' }],
  ['SquaresChanged', { changes: [{ square: 'c3', to: '_' }] }, null],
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

it('keeps what a rule changed with its ply, and the plies of a kept turn together', () => {
  const changed = (ply) => ({ type: 'SquaresChanged', data: { changes: [] }, state: { ply, position: {} } });
  const history = new GameHistory([
    { type: 'GameStarted', data: {} },
    changed(0),
    { type: 'ActionTaken', data: { ...turn, move: 'wall c3' } },
    changed(1),
    { type: 'DiscPlaced', data: { ply: 2, seat: 'black', square: 'f5' } },
    { type: 'TurnPassed', data: { ply: 3, seat: 'white' }, state: { ply: 3, position: {} } },
  ]);
  expect([0, 1].map((ply) => history.atPly(ply).events.at(-1))).toEqual([changed(0), changed(1)]);
  expect(history.turns.map((moves) => moves.map(({ move }) => move))).toEqual([['wall c3', 'f5'], ['pass']]);
});

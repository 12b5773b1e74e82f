import { GameHistory } from './history';

it('parts two turns of one seat, and keeps the plies of one turn together', () => {
  const plies = [
    ['red', 'a', true],
    ['red', 'b', false],
    ['red', 'c', false],
    ['blue', 'd', false],
  ];
  const events = plies.map(([seat, move, midTurn], index) => ({
    type: 'MovePlayed',
    data: { ply: index + 1, seat, move },
    state: { ply: index + 1, position: {}, midTurn },
  }));
  expect(new GameHistory(events).turns.map((turn) => turn.map(({ move }) => move))).toEqual([['a', 'b'], ['c'], ['d']]);
});

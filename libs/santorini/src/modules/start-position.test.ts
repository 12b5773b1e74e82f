import { invalid, position } from '@outflank/testing';
import { assertModule, parseDiagram, given, holdsCards, givenBoard, workersAt, toPlay, won } from '../../test/given';
import { startPosition } from './start-position';

const workers = { blue: ['a1', 'b1'], white: ['e5'] };
const from = (written) => given({ 'start-position': { workers, ...written } });

it('starts on the given board, rank 5 first, with no placing', () => {
  const written = { heights: ['00001', '00000', '00200', '00000', '30000'], domes: ['b2', 'c3'], workers };
  from(written).then(position(written), toPlay('blue', 'step'));
  expect(parseDiagram('. . . . 1W / . / . . 2x / . x / 3B B')).toEqual({ ...written, domes: ['c3', 'b2'] });
});

it('is flat unless heights are given, and reads spaces however they are written', () => {
  from({ domes: ['C3', ' b2', 'c3'] }).then(position({ heights: Array(5).fill('00000'), domes: ['b2', 'c3'] }));
});

it('gives no win to a worker that starts on level 3', () => {
  givenBoard('3B 3').when('move a1 b1').then(toPlay('blue', 'build'));
});

it("skips every card's rule about placing", () => {
  givenBoard('. B B / .', 'eros', 'bia').then(toPlay('blue', 'step'));
});

it('starts every card fresh', () => {
  givenBoard('1B', 'athena', 'morpheus').then(
    holdsCards({ card: 'athena', climbed: false }, { card: 'morpheus', saved: 0 }),
  );
});

it('ends at once if the starting seat has no turn', () => {
  givenBoard('2 x / B 2').then(won('white', 'no-moves'));
  from({ workers: { blue: [], white: ['e5'] } }).then(won('white', 'no-moves'), workersAt([]));
});

it.each([
  [{ heights: ['00000'] }, /4/, 'heights'],
  [{ heights: ['000000', ...Array(4).fill('00000')] }, /as many digits as the first/, 'heights'],
  [{ heights: Array(6).fill('00000') }, /6 rows of 5, and the board 5 of 5/, 'heights'],
  [{ workers: { blue: ['a1'], white: ['a2'], orange: [] } }, /only in a game of three/, 'workers'],
  [{ heights: ['00400', ...Array(4).fill('00000')] }, /`00400` is not a row/, 'heights.0'],
  [{ heights: [120, ...Array(4).fill('00000')] }, /in quotes/, 'heights.0'],
  [{ domes: ['f1'] }, /`f1` is not a space/, 'domes.0'],
  [{ domes: ['b1'] }, /b1 already has a dome/, 'workers.blue.1'],
  [{ workers: { blue: ['a1'], white: ['A1'] } }, /a1 already has a worker/, 'workers.white.0'],
  [{ workers: { blue: ['a1', 'a2', 'a3'], white: [] } }, /2/, 'workers.blue'],
  [{ workers: { blue: ['a1'] } }, /./, 'workers.white'],
])('refuses %j', (written, message, path) => {
  from(written).then(invalid(message, `rules.start-position.${path}`));
});

it('keeps its contract', () => {
  assertModule(startPosition, { 'given-position': givenBoard('B 1').broken('start-position') });
});

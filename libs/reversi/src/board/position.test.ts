import { positionOf } from '../../test/given';
import { Position } from './position';
import { parseSquare } from './square';

const names = (squares) => squares.map(({ name }) => name);
const start = Position.start();

it('starts with White on d4 and e5, and Black on e4 and d5', () => {
  expect(['d4', 'e5', 'e4', 'd5', 'a1'].map((square) => start.get(square))).toEqual(['O', 'O', 'X', 'X', '.']);
});

it('sets a square on a copy', () => {
  expect([start.set('a1', 'X').get('a1'), start.get('a1')]).toEqual(['X', '.']);
});

it('lists moves in reading order', () => {
  expect(names(start.moves('black'))).toEqual(['d3', 'c4', 'f5', 'e6']);
});

it('numbers a square as row x columns + column', () => {
  expect(start.moves('black').map((square) => start.indexOf(square))).toEqual([19, 26, 37, 44]);
  const oblong = positionOf('[.../XO./.../...]');
  expect(oblong.moves('black').map((square) => oblong.indexOf(square))).toEqual([5]);
});

it('turns every closed line, and leaves open ones and those that a hole breaks', () => {
  const played = positionOf('[X.X.O/.OOO./XO.O_/.OOO./X.X.X]').play('c3', 'black');
  expect(played.toRows()).toEqual(['X.X.O', '.XXO.', 'XXXO_', '.XXX.', 'X.X.X']);
});

it('does not run a line from the end of one row into the next', () => {
  expect(positionOf('[..O/X..]').moves('black')).toEqual([]);
});

it.each(['a1', 'd4', 'i9', 'a0'])('gives null for the illegal move %s', (square) => {
  expect(start.play(square, 'black')).toBeNull();
});

it('scores all squares, the border and the corners, as Black minus White', () => {
  const { squareScore, edgeScore, cornerScore } = positionOf('[XXXO/XOO./.OO./X..X]');
  expect({ squareScore, edgeScore, cornerScore }).toEqual({ squareScore: 1, edgeScore: 5, cornerScore: 2 });
  expect(start.fill(start.squares, 'X').edgeScore).toBe(28);
});

it('says what is wrong with a square that it cannot read or does not have', () => {
  expect(() => start.get('i1')).toThrow('i1 is off a board of 8 rows and 8 columns.');
  expect(() => start.get('middle')).toThrow(/"middle" is not a square/);
});

it('reads a square in either case and either order', () => {
  expect(['f5', 'F5', '5f', ' 5F ', 'z26'].map((text) => parseSquare(text).name)).toEqual([
    'f5',
    'f5',
    'f5',
    'f5',
    'z26',
  ]);
  expect(['', 'f', '55', 'ff5', 'f-5', 'f5.0', 'é5'].map(parseSquare)).toEqual(Array(7).fill(null));
});

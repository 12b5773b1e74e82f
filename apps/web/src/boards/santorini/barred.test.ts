import { barredSquares, meantMove } from './barred';

const position = { heights: ['00000', '00000', '00300', '00000', '00000'] };
const [legal, barred] = [['move a1 a2'], ['move a1 b1', 'move e5 e4']];

it('marks a worker that cannot step at all, and the barred steps of the held one', () => {
  expect(barredSquares(barred, legal, undefined)).toEqual(['e5']);
  expect(barredSquares(barred, legal, 'a1')).toEqual(['b1', 'e5']);
});

it('finds the move that a press was meant as', () => {
  const meant = (square, held, moves = legal) => meantMove(square, position, { barred, legal: moves, held });
  expect([meant('e5', 'a1'), meant('b1', 'a1'), meant('c3', 'a1')]).toEqual(['move e5 e4', 'move a1 b1', 'move a1 c3']);
  expect([meant('a1', 'a1'), meant('c3', undefined)]).toEqual([undefined, undefined]);
  expect(['c3', 'c4'].map((square) => meant(square, undefined, ['build a2']))).toEqual(['dome c3', 'build c4']);
});

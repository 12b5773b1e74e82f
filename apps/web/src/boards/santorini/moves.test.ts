import { moveWithCards, pickableMoves } from './moves';

it('picks the squares that a move names, and leaves a draft to the cards', () => {
  expect(pickableMoves(['move a1 a2', 'build f6', 'start blue', 'choose a1'])).toEqual([
    { move: 'move a1 a2', picks: [['a1', 'a2']] },
    { move: 'build f6', picks: [['f6']] },
    { move: 'start blue', picks: [[]] },
  ]);
});

it('finds the move for cards in either order, even one named like a square', () => {
  const offers = ['offer a1 pan', 'offer apollo pan'];
  expect(moveWithCards(offers, ['pan', 'a1'])).toBe('offer a1 pan');
  expect(moveWithCards(offers, ['pan'])).toBeUndefined();
});

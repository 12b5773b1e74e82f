import { conform } from '@outflank/rules';
import { emitted, ended, position, refused, resign, state } from '@outflank/testing';
import { builtIns, catalogue, given } from '../test/given';

it('records the square, the flips and who is next', () => {
  given()
    .when('F5')
    .then(
      emitted(['DiscPlaced', { ply: 1, seat: 'black', square: 'f5', flipped: ['e5'], next: 'white' }]),
      state({ version: 5, legalMoves: ['f4', 'd6', 'f6'], canPass: false }),
      position({ discs: { black: 4, white: 1 } }),
    );
});

it('makes a stuck player pass while the other can move', () => {
  const game = given('[XO../..../XO..]').when('c1');
  game.then(state({ turn: 'white', legalMoves: [], canPass: true }));
  game.when('c3').then(refused('no-flips', /You have no legal move, so pass/));
  game.when('pass').then(emitted(['TurnPassed', { ply: 2, seat: 'white', next: 'black' }]));
});

it('ends the moment that nobody can move, with no trailing pass', () => {
  given('[XO..]')
    .when('c1')
    .then(
      emitted(['DiscPlaced', { next: null }], 'GameEnded'),
      ended({ outcome: 'win', reason: 'no-moves', winners: ['black'], score: { black: 3, white: 0 } }),
    );
});

it('draws on equal counts, even as it starts', () => {
  given('[X.O]').then(ended({ outcome: 'draw', winners: [] }));
});

it('keeps the count of a game that is resigned', () => {
  given()
    .when('f5', resign('black'))
    .then(ended({ winners: ['white'], score: { black: 4, white: 1 } }));
});

it.each([
  ['a1', 'no-flips', /You can play d3, c4, f5, e6\./],
  ['i9', 'off-board', /runs from a1 to h8/],
  ['a0', 'off-board', /a0 is off this board/],
  ['Pass', 'unreadable-move', /Pass is a command of its own/],
  ['north', 'unreadable-move', /such as f5/],
])('says what to do instead of %s', (move, code, detail) => {
  given().when(move).then(refused(code, detail));
});

it.each([...builtIns.keys()])('passes the conformance suite as %s', (name) => {
  expect(conform(catalogue, builtIns.get(name), { games: 3 }).failure).toBeNull();
});

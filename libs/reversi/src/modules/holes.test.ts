import { invalid, refused, state } from '@outflank/testing';
import { assertModule, given, resolve } from '../../test/given';
import { holes } from './holes';

const cut = (squares, rules) => given({ holes: { squares }, ...rules });

it('takes no disc', () => {
  cut(['f5'])
    .when('f5')
    .then(refused('off-board', /f5 is a hole/));
});

it('breaks a line', () => {
  given('[X.O./XO..]', { holes: { squares: ['b1'] } }).then(state({ legalMoves: ['c2'] }));
});

it('is the same rule however its squares are written', () => {
  expect(resolve({ holes: { squares: ['B2', '1a', 'a1'] } }).value.hash).toBe(
    resolve({ holes: { squares: ['a1', 'b2'] } }).value.hash,
  );
});

it('refuses a hole under a starting disc, off the board or on no square', () => {
  cut(['d4']).then(invalid(/A hole would lie under a starting disc on d4/));
  cut(['g7'], { 'board-size': { rows: 6, columns: 6 } }).then(invalid(/`holes` and `board-size`.*has no g7/));
  cut(['a1', 'corner']).then(invalid(/`corner` is not a square/, 'rules.holes.squares.1'));
});

it('keeps its contract', () => {
  assertModule(holes, { 'holes-in-place': cut(['a1']).broken('holes') });
});

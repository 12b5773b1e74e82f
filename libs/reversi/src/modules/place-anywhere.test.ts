import { position, refused, state } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { placeAnywhere } from './place-anywhere';

const rules = { 'place-anywhere': {} };

it('allows any empty square, and still turns closed lines', () => {
  const game = given('[XO..]', rules);
  game.then(state({ legalMoves: ['c1', 'd1'] }));
  game.when('c1').then(position({ board: ['XXX.'] }));
  game.when('d1').then(position({ board: ['XO.X'] }));
  game.when('b1').then(refused('square-occupied'));
});

it('keeps its contract', () => {
  assertModule(placeAnywhere, { 'every-square-open': given(rules).when('f5').broken('place-anywhere') });
});

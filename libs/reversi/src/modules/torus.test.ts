import { emitted, position } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { torus } from './torus';

const rules = { torus: {} };

it('runs a line off one edge and in at the other', () => {
  given('[..XO/..../....]', rules)
    .when('a1')
    .then(position({ board: ['X.XX', '....', '....'] }));
});

it('lets the placed disc close its own line after a full loop, and turns each disc once', () => {
  given('[O.OO/..../....]', rules)
    .when('b1')
    .then(emitted(['DiscPlaced', { flipped: ['a1', 'c1', 'd1'] }], 'GameEnded'));
});

it('keeps its contract', () => {
  assertModule(torus, { 'lines-wrap': given('[.OXO/..../....]', rules).when('a1').broken('torus') });
});

import { ended } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { anti } from './anti';

it('gives the game to the player with fewer discs', () => {
  given('[XO./XXX]', { anti: {} })
    .when('c1')
    .then(ended({ winners: ['white'], score: { black: 6, white: 0 } }));
});

it('ranks last, after the empties and the komi', () => {
  given('[XX..O]', { anti: {}, 'empties-to-winner': {}, komi: { points: 3.5 } }).then(
    ended({ winners: ['black'], score: { black: 4, white: 4.5 } }),
  );
});

it('keeps its contract', () => {
  assertModule(anti, { 'lowest-score-wins': given('[XX.O]', { anti: {} }).broken('anti') });
});

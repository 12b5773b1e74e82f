import { ended } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { komi } from './komi';

const withKomi = (points) => given('[XX.O]', { komi: { points } });

it.each([
  [1.5, { winners: ['white'], score: { black: 2, white: 2.5 } }],
  [1, { outcome: 'draw' }],
  [-3, { winners: ['black'], score: { black: 2, white: -2 } }],
])("adds %d to White's score", (points, result) => {
  withKomi(points).then(ended(result));
});

it('draws on fractions that binary numbers cannot hold', () => {
  given('[X.O]', { komi: { points: 0.2 }, 'square-values': { values: { a1: 0.3, c1: 0.1 } } }).then(
    ended({ outcome: 'draw' }),
  );
});

it('keeps its contract', () => {
  assertModule(komi, { 'white-gets-komi': withKomi(1).broken('komi') });
});

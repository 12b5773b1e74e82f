import { ended, resign } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { emptiesToWinner } from './empties-to-winner';

const rules = { 'empties-to-winner': {} };

it('gives the empty squares, and no hole, to whoever has more discs', () => {
  given('[OO.._X]', rules).then(ended({ score: { black: 1, white: 4 } }));
});

it('splits them on a tie, in halves if need be', () => {
  given('[X.O]', rules).then(ended({ outcome: 'draw', score: { black: 1.5, white: 1.5 } }));
});

it('gives out nothing when a player resigns', () => {
  given(rules)
    .when('f5', resign('white'))
    .then(ended({ score: { black: 4, white: 1 } }));
});

it('keeps its contract', () => {
  assertModule(emptiesToWinner, { 'empties-go-to-leader': given('[XX.O]', rules).broken('empties-to-winner') });
});

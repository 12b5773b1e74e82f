import { ended, invalid, resign } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { scoreBy } from './score-by';

const scoring = (expression) => given('[XX.O]', { 'score-by': { expression } });

it('scores each seat by the expression', () => {
  scoring('seat == "white" ? 10 * myCorners : mine - theirs').then(
    ended({ winners: ['white'], score: { black: 1, white: 10 } }),
  );
  scoring('double(mine) / 4.0').then(ended({ score: { black: 0.5, white: 0.25 } }));
});

it('refuses the variables of a placement', () => {
  scoring('flips').then(invalid(/no variable `flips`/, 'rules.score-by.expression'));
});

it('lets a player resign where the expression fails', () => {
  given({ 'score-by': { expression: 'mine / myCorners' } })
    .when(resign('black'))
    .then(ended({ winners: ['white'], score: null }));
});

it('keeps its contract', () => {
  assertModule(scoreBy, { 'expression-gives-count': scoring('mine * 2').broken('score-by') });
});

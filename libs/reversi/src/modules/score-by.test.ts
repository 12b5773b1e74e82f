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

const WIPE_OUT = 'e6 f4 e3 f6 g5 d6 e7 f5 c5'.split(' ');

it.each([
  ['mine * 100 / theirs', 1300],
  ['[0, 1, 2][theirs / 20] + mine + [1, 2][5]', 13],
  ['double(mine) / double(theirs)', 2 ** 63],
  ['int(100.0 * double(mine) / double(theirs))', 2 ** 63],
])('lets a wipe-out win under %s', (expression, black) => {
  given({ 'score-by': { expression } })
    .when(...WIPE_OUT)
    .then(ended({ winners: ['black'], score: { black, white: 0 } }));
});

it('adds komi to a score too large to show it', () => {
  given('[XOOO]', { 'score-by': { expression: 'mine * 10000000000000000' }, komi: { points: 0.5 } }).then(
    ended({ winners: ['white'], score: { black: 1e16, white: 3e16 } }),
  );
});

it('scores a sudden win by a fallback', () => {
  given({ 'score-by': { expression: 'mine / myCorners' }, 'win-when': { expression: 'true' } })
    .when('f5')
    .then(ended({ winners: ['black'], score: { black: 4, white: 1 } }));
});

it.each([
  ['mine / myCorners', null],
  ['1.0 / double(myCorners)', null],
  ['mine / myCorners > 0 || true ? 5 : 0', { black: 5, white: 5 }],
])('scores a resignation under %s as stored games do', (expression, score) => {
  given({ 'score-by': { expression } })
    .when(resign('black'))
    .then(ended({ winners: ['white'], score }));
});

it('keeps its contract', () => {
  assertModule(scoreBy, { 'expression-gives-count': scoring('mine * 2').broken('score-by') });
});

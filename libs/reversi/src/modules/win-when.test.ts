import { ended, state } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { winWhen } from './win-when';

const winning = (expression, rules) => given({ 'win-when': { expression }, ...rules });

it('wins at once, by the counts from after the move', () => {
  winning('mine == 4 && theirs == 1 && placed == 1 && flips == 1 && empties == 59')
    .when('f5')
    .then(ended({ outcome: 'win', reason: 'win-condition', winners: ['black'], score: { black: 4, white: 1 } }));
});

it('wins by any one of several, even where fewer discs would win', () => {
  const game = winning('isCorner', { 'win-when:white': { expression: 'square == "d6"' }, anti: {} });
  game.when('f5').then(state({ status: 'playing' }));
  game.when('f5', 'd6').then(ended({ winners: ['white'] }));
});

it('judges a move for which the expression divides by zero', () => {
  given('[XO.]', { 'win-when': { expression: 'mine / theirs >= 3' } })
    .when('c1')
    .then(ended({ reason: 'win-condition', winners: ['black'] }));
});

it('keeps its contract', () => {
  assertModule(winWhen, { 'wins-when-true': winning('true').when('f5').broken('win-when') });
});

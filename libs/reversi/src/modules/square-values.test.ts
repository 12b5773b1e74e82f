import { ended, invalid } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { squareValues } from './square-values';

const valued = (values, rules) => given('[XX.O]', { 'square-values': { values }, ...rules });

it('counts a valued square instead of one, in either letter case', () => {
  valued({ A1: -2, d1: 0, c1: 9 }).then(ended({ winners: ['white'], score: { black: -1, white: 0 } }));
});

it('refuses a square given twice, off the board or misspelt', () => {
  valued({ a1: 2, A1: 3 }).then(invalid(/`A1` and `a1` are one square/, 'rules.square-values.values.A1'));
  valued({ a2: 2 }).then(invalid(/has no a2/));
  valued({ corner: 2 }).then(invalid(/`corner` is not a square/));
});

it('does not go with giving out the empties', () => {
  valued({ a1: 2 }, { 'empties-to-winner': {} }).then(invalid(/`empties-to-winner` and `square-values`/));
});

it('keeps its contract', () => {
  assertModule(squareValues, { 'discs-count-their-squares': valued({ a1: 2 }).broken('square-values') });
});

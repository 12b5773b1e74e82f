import { invalid, position, refused } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { fixedSquares } from './fixed-squares';

const game = given('[XOO./..../XO..]', { 'fixed-squares': { squares: ['b1', 'b3'] } });

it('counts a fixed disc in a line, and leaves it', () => {
  game.when('d1').then(position({ board: ['XOXX', '....', 'XO..'] }));
});

it('refuses a move that would turn only fixed discs', () => {
  game.when('c3').then(refused('no-flips'));
});

it('refuses a square off the board', () => {
  given({ 'fixed-squares': { squares: ['i1'] } }).then(invalid(/has no i1/, 'rules.fixed-squares.squares'));
});

it('keeps its contract', () => {
  assertModule(fixedSquares, { 'fixed-discs-stay': game.when('d1').broken('fixed-squares') });
});

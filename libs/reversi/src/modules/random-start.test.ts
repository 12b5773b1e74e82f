import { invalid } from '@outflank/testing';
import { assertModule, given, startMatch } from '../../test/given';
import { randomStart } from './random-start';

const rules = (discs, more) => ({ 'random-start': { discs }, ...more });
const views = (written) => Array.from({ length: 40 }, (_, seed) => startMatch(written, seed).view);

it('draws another even position for each seed, and the same for the same', () => {
  const drawn = views(rules(12));
  expect(new Set(drawn.map(({ position }) => position.board.join())).size).toBe(40);
  expect(new Set(drawn.map(({ position }) => JSON.stringify(position.discs)))).toEqual(
    new Set(['{"black":6,"white":6}']),
  );
  expect(views(rules(12))).toEqual(drawn);
});

it.each([2, 63])('leaves the first player a move, even with %d discs', (discs) => {
  for (const { turn, legalMoves } of views(rules(discs, { 'starting-player': { seat: 'white' } }))) {
    expect({ turn, canMove: legalMoves.length > 0 }).toEqual({ turn: 'white', canMove: true });
  }
});

it('refuses a number of discs that leaves no move', () => {
  given(rules(64)).then(invalid(/room for 63 discs/, 'rules.random-start.discs'));
  given(rules(8, { 'forbid-when': { expression: 'true' } })).then(
    invalid(/`random-start` and `forbid-when`.*No position of 8/),
  );
});

it('keeps its contract', () => {
  assertModule(randomStart, { 'playable-random-start': given(rules(12)).broken('random-start') });
});

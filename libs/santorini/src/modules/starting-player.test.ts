import { invalid, state } from '@outflank/testing';
import { assertModule, catalogue, dealt, parseDiagram, given, workersAt, toPlay } from '../../test/given';

const starting = (seat, more = {}) => given({ 'starting-player': { seat }, ...more });
const PLACING = ['place a1', 'place a2', 'place e1', 'place e2'];

it('has White place first and move first', () => {
  starting('white')
    .when(...PLACING)
    .then(workersAt(['e1', 'e2'], ['a1', 'a2']), toPlay('white', 'step'));
});

it('gives White the first turn of a start position', () => {
  starting('white', { 'start-position': parseDiagram('B . W') }).then(toPlay('white', 'step'));
});

it('leaves the first placing to a card that claims it', () => {
  const game = starting('white', dealt('bia'));
  game.then(state({ turn: 'blue' }));
  game.when(...PLACING).then(toPlay('white', 'step'));
});

it('draws a seat at the start', () => {
  const turns = [1, 2, 3, 4, 5, 6].map((seed) => starting('random').seeded(seed).run().state.turn);
  expect(new Set(turns)).toEqual(new Set(['blue', 'white']));
});

it('refuses a seat that the game does not have', () => {
  starting('black').then(invalid(/blue/, 'rules.starting-player.seat'));
});

it('keeps its contract', () => {
  assertModule(catalogue.module('santorini', 'starting-player'), {
    'chosen-seat-starts': starting('white').broken('starting-player'),
  });
});

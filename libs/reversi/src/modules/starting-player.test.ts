import { emitted, invalid, state } from '@outflank/testing';
import { assertModule, catalogue, given } from '../../test/given';

const starting = (seat) => given({ 'starting-player': { seat } });

it('lets White move first on the usual board', () => {
  starting('white').then(state({ turn: 'white', legalMoves: ['e3', 'f4', 'c5', 'd6'] }));
});

it('draws a seat at the start, and stores the seed', () => {
  const turns = [1, 2, 3, 4, 5, 6].map((seed) => starting('random').seeded(seed).run().state.turn);
  expect(new Set(turns)).toEqual(new Set(['black', 'white']));
  starting('random')
    .seeded(7)
    .then(emitted('PlayerJoined', ['GameStarted', { seed: 8 }]));
});

it('refuses a colour that does not play', () => {
  starting('red').then(invalid(/`red` does not play here/, 'rules.starting-player.seat'));
});

it('keeps its contract', () => {
  assertModule(catalogue.module('reversi', 'starting-player'), {
    'chosen-seat-starts': starting('white').broken('starting-player'),
  });
});

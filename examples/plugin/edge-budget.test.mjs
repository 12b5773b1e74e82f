import { test } from 'node:test';
import { reversi } from 'outflank/reversi';
import { accepted, emitted, refused, state, testKit } from 'outflank/testing';
import { edgeBudget } from './edge-budget.mjs';

const { given, assertModule, assertConforms } = testKit(reversi, [edgeBudget]);

// Black can play c1 or e3 on the edge, or c4 inside. White can play c5, on the edge.
const board = ['XO...', '.....', '..XO.', 'XO...', 'OX...'];
const game = given({ 'start-position': { board }, 'example.edge-budget': { moves: 1 } });

test('counts a disc on the edge, and no other', () => {
  game.when('c1').then(emitted('DiscPlaced', ['ModuleStateSet', { seat: 'black', value: 1 }]));
  game.when('c4').then(emitted('DiscPlaced'));
});

test('gives each seat its own budget', () => {
  game.when('c1', 'c5').then(accepted());
});

test('keeps a seat off the edge once its budget is spent', () => {
  game.when('c1', 'c5').then(state({ legalMoves: ['c4'] }));
  game.when('c1', 'c5', 'e3').then(refused('move-forbidden', /used your 1/));
});

test('keeps its contract', () => {
  assertModule(edgeBudget, {
    'example.edge-move-counted': game.when('c1').broken('example.edge-budget'),
  });
});

test('goes with other rules', () => {
  assertConforms({ 'example.edge-budget': { moves: 3 }, rolit: { players: 4 } });
  assertConforms({ 'example.edge-budget': { moves: 0 }, 'auto-pass': {} });
});

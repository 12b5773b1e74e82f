import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ended, pieces, state, testKit } from 'outflank/testing';
import { ataxx } from './ataxx.mjs';

const { given, assertGame, assertModule, countMoves, moduleOf } = testKit(ataxx);
const game = given();

/** @param {Record<string, string>} discs */
const from = (discs, idle = 0) => given({ 'start-position': { pieces: discs, state: { idle } } });

test('adds a disc beside one, or jumps one', () => {
  game.when('b6').then(pieces({ a7: 'black', b6: 'black' }));
  game.when('a7 c5').then(pieces({ a7: null, c5: 'black' }));
});

test('turns the neighbouring enemies, and no others', () => {
  from({ a1: 'black', c2: 'white', c3: 'white', d2: 'white' })
    .when('b2')
    .then(pieces({ c2: 'black', c3: 'black', d2: 'white' }));
});

test('ends when a seat has no disc', () => {
  from({ a1: 'black', c3: 'white' })
    .when('b2')
    .then(ended({ winners: ['black'], score: { black: 3, white: 0 } }));
});

const around = ['a2', 'a3', 'b1', 'b2', 'b3', 'c1', 'c2', 'c3'];
const walledIn = { a1: 'black', ...Object.fromEntries(around.map((cell) => [cell, 'white'])) };

test('makes a stuck seat pass', () => {
  from(walledIn).then(state({ turn: 'black', legalMoves: [], canPass: true }));
});

test('draws after 100 plies with no disc added, passes included', () => {
  from(walledIn, 98)
    .when('pass', 'c3 e5')
    .then(ended({ outcome: 'draw' }));
  from(walledIn, 98)
    .when('pass', 'd4')
    .then(state({ result: null }));
});

test('has the published numbers of move sequences', () => {
  assert.deepEqual(countMoves(5), [16, 256, 6460, 155888, 4752668]);
});

test('keeps its contract', () => {
  const proofs = {
    'square-taken': { holds: game.when('b6'), fails: game.when('a1') },
    'neighbours-turn': from({ a1: 'black', c3: 'white', g7: 'white' })
      .when('b2')
      .tampered({ pieces: { b2: 'black' } }),
  };
  assertGame(proofs, { games: 4 });
});

test('gaps keeps its contract, and a disc jumps over one', () => {
  const gapped = given({ gaps: { squares: ['b6'] } });
  assertModule(moduleOf('gaps'), { 'gaps-made': gapped.broken('gaps') });
  gapped.when('a7 c5').then(pieces({ b6: 'hole', c5: 'black' }));
});

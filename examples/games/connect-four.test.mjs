import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ended, invalid, pieces, refused, state, testKit } from 'outflank/testing';
import { connectFour } from './connect-four.mjs';

const { given, assertGame, assertModule, countMoves, moduleOf } = testKit(connectFour);
const game = given();

test('drops a disc onto the one below', () => {
  game.when('d', 'd').then(pieces({ d1: 'red', d2: 'yellow', d3: null }), state({ turn: 'red' }));
});

test('gives the game to four in a column, a row or a diagonal', () => {
  for (const moves of ['abababa', 'aabbddc', 'abbccdcdgdd', 'gffeededadd'])
    game.when(...moves).then(ended({ winners: ['red'] }));
});

test('draws on a full board', () => {
  given({ 'board-size': { rows: 3, columns: 3, line: 3 } })
    .when(...'baabccabc')
    .then(ended({ outcome: 'draw' }));
});

test('refuses what is no column', () => {
  game.when('h').then(refused('illegal-move', /You can play a, b, c, d, e, f and g/));
});

test('has the published numbers of move sequences', () => {
  assert.deepEqual(countMoves(7), [7, 49, 343, 2401, 16807, 117649, 823536]);
});

test('keeps its contract', () => {
  assertGame({
    'column-full': { holds: game.when(...'aaaaaa'), fails: game.when(...'aaaaaaa') },
    'disc-falls': game.when('d').tampered({ pieces: { d2: 'red' } }),
  });
});

test('board-size keeps its contract, and refuses a line that cannot fit', () => {
  const five = given({ 'board-size': { line: 5 } });
  assertModule(moduleOf('board-size'), { 'line-long-enough': five.when(...'abababa').broken('board-size') });
  given({ 'board-size': { line: 8 } }).then(invalid(/No line of 8/));
});

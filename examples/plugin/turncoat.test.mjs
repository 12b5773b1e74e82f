import { test } from 'node:test';
import { reversi } from 'outflank/reversi';
import { emitted, refused, testKit } from 'outflank/testing';
import { turncoat } from './turncoat.mjs';

const { given, assertModule, assertConforms } = testKit(reversi, [turncoat]);
const game = given({ 'example.turncoat': { from: 2 } });

test('turns the one disc', () => {
  const changes = [{ square: 'e4', to: 'X' }];
  game.when('f5', 'f4', 'bribe e4').then(emitted('ActionTaken', ['SquaresChanged', { changes }], 'ModuleStateSet'));
});

test('refuses a bribe that comes early, and a second one', () => {
  game.when('bribe d4').then(refused('action-not-allowed', /once 2 discs/));
  game.when('f5', 'f4', 'bribe e4', 'd6', 'bribe d4').then(refused('action-not-allowed', /one bribe/));
});

test('keeps its contract', () => {
  const forgetful = () => ({ actions: [{ verb: 'bribe', choices: () => [[]], effects: () => [] }] });
  const proof = { holds: game.when('f5', 'f4', 'bribe e4'), fails: game.when('bribe').broken(turncoat.id, forgetful) };
  assertModule(turncoat, { 'example.bribe-spent': proof });
});

test('goes with other rules', () => {
  assertConforms({ 'example.turncoat': { from: 0 }, rolit: { players: 3 } });
});

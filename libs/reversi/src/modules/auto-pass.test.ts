import { emitted, state } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { autoPass } from './auto-pass';

const rules = { 'auto-pass': {} };
const stranding = given('[XO../..../XO..]', rules).when('c1');

it('passes for a stuck player within the move before, and counts that as a ply', () => {
  stranding.then(
    emitted(['DiscPlaced', { ply: 1, next: 'white' }], ['TurnPassed', { ply: 2, seat: 'white', next: 'black' }]),
    state({ ply: 2, turn: 'black', canPass: false }),
  );
});

it('passes at the very start', () => {
  given('[OX..]', rules).then(emitted('PlayerJoined', 'GameStarted', 'TurnPassed'), state({ turn: 'white' }));
});

it('adds no pass at the end', () => {
  stranding.when('c3').then(emitted('DiscPlaced', 'GameEnded'));
});

it('keeps its contract', () => {
  assertModule(autoPass, { 'stuck-seats-passed-for': stranding.broken('auto-pass') });
});

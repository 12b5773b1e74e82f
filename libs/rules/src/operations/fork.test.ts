import { catalogue, variantOf } from '../../test/pile';
import { Match } from '../match';
import { viewGame } from '../view';
import { decide } from './decide';
import { forkContract, forkGame } from './fork';
import { redecideFork } from './redecide';

const start = (rules = {}) => Match.start(catalogue, variantOf(rules));
const historyOf = (match) => match.steps.flatMap(({ last }) => last.events);
const fork = (match, fields, options) =>
  forkGame({ type: 'Fork', actor: 'ann', gameId: 'parent', history: historyOf(match), ...fields }, match.rules, {
    seed: 0,
    ...options,
  });

function started(match, now = 0) {
  let { game } = fork(match);
  while (game.status === 'waiting')
    ({ game } = decide(game, { type: 'Join', actor: 'ann' }, match.rules, { seed: 0, now }));
  return game;
}

it('waits for its own players, and names the state that it is from', () => {
  const { game, events } = fork(start().play('3'), { seat: 'south' });
  expect(events.map(({ type }) => type)).toEqual(['GameCreated', 'PlayerJoined']);
  expect(game).toMatchObject({
    status: 'waiting',
    setup: { origin: 'fork', creator: 'ann', forkedFrom: { gameId: 'parent', version: 5 } },
  });
});

it('starts from that state, with plies and clocks afresh', () => {
  const parent = start({ clock: { initialSeconds: 5, incrementSeconds: 1 } }).play('3');
  expect(viewGame(started(parent, 1000), parent.rules.gameType, parent.rules)).toMatchObject({
    ply: 0,
    turn: 'south',
    position: { left: 7 },
    clock: { remainingMs: { north: 5000, south: 5000 }, deadline: '1970-01-01T00:00:06.000Z' },
  });
});

it('takes back a resignation that ended the game, but not one that others played on from', () => {
  const resigning = (match) => match.take({ type: 'Resign', actor: null, seat: 'north' });
  expect(started(resigning(start().play('3')))).toMatchObject({ seats: ['north', 'south'], turn: 'south' });
  expect(started(resigning(start({ 'three-seats': {} })))).toMatchObject({ seats: ['south', 'east'], turn: 'south' });
});

it('is decided again from the other game, and differs if it does not match that game', () => {
  const parent = start().play('3');
  const recorded = { type: 'Fork', actor: 'ann', events: fork(parent, { seat: 'north' }).events };
  expect(redecideFork(recorded, historyOf(parent.play('1')), parent.rules).same).toBe(true);
  expect(redecideFork(recorded, historyOf(start().play('2')), parent.rules).same).toBe(false);
});

it('has each clause fail where it should', () => {
  const refusals = [
    fork(start(), { retired: true }),
    fork(start().steps[1]),
    fork(start({ 'pile-size': { tokens: 1 } }).play('1')),
    fork(start(), { seat: 'east' }),
  ];
  expect(refusals.map(({ refusal }) => refusal.code)).toEqual(forkContract.preconditions.map(({ id }) => id));
  const tamper = ([{ type, data }]) => [{ type, data: { ...data, rulesHash: 'another' } }];
  expect(() => fork(start(), {}, { tamper })).toThrow(/same-rules/);
});

import {
  accepted,
  after,
  emitted,
  ended,
  join,
  play,
  refused,
  resign,
  state,
  testKit,
  timeout,
} from '@outflank/testing';
import { catalogue, given, pile, variantOf } from '../../test/pile';
import { Match } from '../match';
import { decide } from '../operations/decide';
import { redecide } from '../operations/redecide';

const rules = { clock: { initialSeconds: 10, incrementSeconds: 2 } };
const timed = given(rules);
const ofThree = given({ ...rules, 'three-seats': {} });
const clock = (remainingMs, deadline) =>
  state({ clock: { remainingMs, deadline: deadline && new Date(deadline).toISOString() } });

it('runs from the start', () => {
  timed.then(clock({ north: 10_000, south: 10_000 }, 10_000));
  given().then(state({ clock: null }));
});

it('charges the mover, adds the increment, and starts the next clock', () => {
  timed
    .when(after(3, '1'))
    .then(
      emitted(['TokensTaken', { remainingMs: { north: 9000, south: 10_000 } }]),
      clock({ north: 9000, south: 10_000 }, 13_000),
    );
});

it('stops at the end, with no increment', () => {
  given({ ...rules, 'pile-size': { tokens: 1 } })
    .when(after(3, '1'))
    .then(clock({ north: 7000, south: 10_000 }, null));
});

it('refuses whatever comes at the deadline or after it', () => {
  timed.when(after(9.999, '1')).then(state({ turn: 'south' }));
  timed.when(after(10, '1')).then(refused('game-over', /north has run out of time/));
  timed.when(after(10, resign('south'))).then(refused('game-over'));
});

it('gives the game to the other seat on timeout', () => {
  timed
    .when(after(60, timeout()))
    .then(ended({ outcome: 'win', reason: 'timeout', winners: ['south'] }), clock({ north: 0, south: 10_000 }, null));
});

it('lets two of three play on, from the moment that the timeout is handled', () => {
  ofThree
    .when(after(60, timeout()))
    .then(state({ turn: 'south' }), clock({ north: 0, south: 10_000, east: 10_000 }, 70_000));
});

it('keeps the deadline when another seat resigns', () => {
  ofThree.when(after(4, resign('east'))).then(clock({ north: 6000, south: 10_000, east: 10_000 }, 10_000));
});

it('gives no time back to a node whose clock is behind', () => {
  timed.when(after(3, '1'), after(-1, play('1'))).then(clock({ north: 9000, south: 12_000 }, 12_000));
});

describe('time given back', () => {
  const giveBack = (ms) => () => ({ type: 'GiveTimeBack', actor: null, ms });

  it('leaves the mover charged for the rest of the turn, with no increment', () => {
    timed.when(after(63, giveBack(60_000))).then(clock({ north: 7000, south: 10_000 }, 70_000));
    timed.when(after(63, giveBack(60_000)), after(1, '1')).then(clock({ north: 8000, south: 10_000 }, 74_000));
  });

  it("makes no move's version conflict, and nor does another seat's resignation", () => {
    timed.when(after(2, giveBack(1000)), play('1', { expectedVersion: 4 })).then(accepted());
    timed.when(after(2, giveBack(1000)), play('1', { expectedVersion: 6 })).then(refused('version-conflict'));
    timed.when('1', after(2, giveBack(1000)), play('1', { expectedVersion: 4 })).then(refused('version-conflict'));
    ofThree.when(resign('east'), play('1', { expectedVersion: 5 })).then(accepted());
    ofThree.when(resign('north'), play('1', { expectedVersion: 5 })).then(refused('version-conflict'));
  });
});

describe('a clock that waits for the first move', () => {
  const waiting = timed.created({ firstMoveMs: 60_000 }).when(join('north', 'north'), join('south', 'south'));
  const shows = (remainingMs, deadline, firstMoveMs?) =>
    state({ clock: { remainingMs, deadline: new Date(deadline).toISOString(), ...(firstMoveMs && { firstMoveMs }) } });

  it('charges no seat until it has moved', () => {
    waiting.then(shows({ north: 10_000, south: 10_000 }, 60_000, { north: 60_000, south: 60_000 }));
    waiting.when(after(30, '1')).then(shows({ north: 12_000, south: 10_000 }, 90_000, { south: 60_000 }));
    waiting.when(after(30, '1'), after(30, '1'), after(5, '1')).then(shows({ north: 9000, south: 12_000 }, 77_000));
  });

  it('lets nobody lose on time before that', () => {
    waiting.when(after(60, timeout())).then(refused('time-left'));
    waiting.when(after(60, '1')).then(refused('game-over'));
  });

  it('takes time back like any other', () => {
    waiting
      .when(after(100, () => ({ type: 'GiveTimeBack', actor: null, ms: 90_000 })))
      .then(shows({ north: 10_000, south: 10_000 }, 150_000, { north: 50_000, south: 60_000 }));
  });
});

it.each([
  ['time given back', {}, { type: 'GiveTimeBack', ms: 95_000 }, 99_000],
  ['a move', {}, { type: 'Play', move: '1' }, 1234],
  ['a last move', { 'pile-size': { tokens: 1 } }, { type: 'Play', move: '1' }, 1234],
  ['a resignation', {}, { type: 'Resign' }, 1234],
  ['a timeout', {}, { type: 'Timeout' }, 99_000],
  ['a timeout among three', { 'three-seats': {} }, { type: 'Timeout' }, 99_000],
])('decides %s again from its events alone', (_, more, command, elapsed) => {
  const start = Date.UTC(2030, 0, 1);
  const match = Match.start(catalogue, variantOf({ ...rules, ...more }), { now: start });
  expect(redecide(match.previous.game, match.last, match.rules).same).toBe(true);
  const { events, game } = decide(match.game, { ...command, actor: null }, match.rules, {
    seed: 0,
    now: start + elapsed,
  });
  expect(redecide(match.game, { type: command.type, actor: null, events }, match.rules)).toEqual({ same: true, game });
});

it('keeps its contract', () => {
  testKit(pile).assertModule(catalogue.module('pile', 'clock'), {
    'clock-started': timed.broken('clock'),
    'mover-charged': timed.when(after(3, '1')).tampered({ remainingMs: { north: 10_000, south: 10_000 } }),
  });
});

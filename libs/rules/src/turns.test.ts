import { pile } from '../test/pile';
import { Catalogue, clockModule, decide, Match, resolveVariant } from '.';
import { forkGame } from './operations/fork';
import { redecideFork } from './operations/redecide';

/** Taking one goes on with the turn, taking two earns another turn, and taking three hands over. */
const again = {
  ...pile,
  play: (situation, take) =>
    pile
      .play(situation, take)
      .map((event) => (take < 3 ? { ...event, data: { ...event.data, next: situation.turn } } : event)),
  endsTurn: ({ data }) => data.take === 2,
};

function start(rules, clockVersion = 2) {
  const modules = [clockModule('pile', clockVersion), ...pile.modules.filter(({ id }) => id !== 'clock')];
  const catalogue = new Catalogue([{ ...again, modules }]);
  const definition = { gameType: 'pile', rules: { 'pile-size': { tokens: 30 }, ...rules } };
  return Match.start(catalogue, resolveVariant(catalogue, definition, new Map()).value);
}

const after = (match, moves) => [...moves].map((move) => (match = match.play(move)).game);

it('counts turns by where the game type ends them, and not by the seat', () => {
  const games = after(start({}), '12133');
  expect(games.map(({ turns }) => turns)).toEqual([1, 1, 2, 2, 3]);
  expect(games.map(({ midTurn }) => midTurn)).toEqual([true, false, true, false, false]);
});

it.each([
  [1, [60, 60, 60, 62]],
  [2, [60, 62, 62, 64]],
])('gives the increments of version %i of the clock', (version, seconds) => {
  const games = after(start({ clock: { initialSeconds: 60, incrementSeconds: 2 } }, version), '1213');
  expect(games.map(({ clock }) => clock.remainingMs.north / 1000)).toEqual(seconds);
});

it.each([
  ['east', { turn: 'north', midTurn: true }],
  ['north', { turn: 'south', midTurn: false }],
])('gives no increment when %s resigns in the middle of a turn', (seat, expected) => {
  const { game, rules } = start({ 'three-seats': {}, clock: { initialSeconds: 60, incrementSeconds: 2 } }).play('1');
  expect(decide(game, { type: 'Resign', actor: null, seat }, rules, { seed: 0 }).game).toMatchObject({
    ...expected,
    turns: 1,
    clock: { remainingMs: { north: 60_000, south: 60_000, east: 60_000 } },
  });
});

describe('a fork in the middle of a turn', () => {
  const { steps, rules } = start({ 'three-seats': {}, clock: { initialSeconds: 60, incrementSeconds: 2 } }).play('1');
  const history = steps.flatMap(({ last }) => last.events);
  const fork = (fields = {}) =>
    forkGame({ type: 'Fork', actor: 'ann', gameId: 'parent', history, ...fields }, rules, { seed: 0 });
  const take = (game, command) => decide(game, { actor: 'ann', ...command }, rules, { seed: 0, now: 0 }).game;
  const started = () => rules.seats.reduce((game) => take(game, { type: 'Join' }), fork().game);

  it('goes on with that turn, which is its first and earns one increment', () => {
    expect(started()).toMatchObject({ turn: 'north', midTurn: true, turns: 0 });
    const ended = ['1', '3'].reduce((game, move) => take(game, { type: 'Play', move }), started());
    expect(ended).toMatchObject({ midTurn: false, turns: 1, clock: { remainingMs: { north: 62_000 } } });
  });

  it.each([
    ['east', true],
    ['north', false],
  ])('has, once %s resigns, a midTurn of %s', (seat, midTurn) => {
    expect(take(started(), { type: 'Resign', seat })).toMatchObject({ status: 'playing', midTurn });
  });

  it.each([false, true])('is decided again as it was stored (without midTurn: %s)', (omitsMidTurn) => {
    const { events } = fork({ omitsMidTurn });
    expect('midTurn' in events[0].data.resumes).toBe(!omitsMidTurn);
    expect(redecideFork({ type: 'Fork', actor: 'ann', events }, history, rules).same).toBe(true);
  });
});

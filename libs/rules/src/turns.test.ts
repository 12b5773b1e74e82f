import { pile } from '../test/pile';
import { Catalogue, clockModule, decide, Match, resolveVariant } from '.';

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

import { mcts } from '@outflank/bots';
import { Chance, fold, forkGame, Match, RESUMPTION, situationOf } from '@outflank/rules';
import { santorini } from '../src';
import { assertConforms, builtIns, catalogue, dealt, gods, resolve } from './given';
import { lateGame } from './late-game';

// Seeded samples of the games of three, of teams and on other boards. Every god that may play leads some of them.

const poolOf = (variant) => builtIns.get(variant).resolved.rules['god-draft'].pool;
const tries = { legal: 2, illegal: 8 };
const THREE = ['blue', 'white', 'orange'];

/** The god at a seat drawn by chance, among others drawn from the pool. */
function tableWith(god, pool, players, chance) {
  const others = pool.filter((other) => other !== god);
  const cards = Array.from({ length: players - 1 }, () => others.splice(chance.below(others.length), 1)[0]);
  return dealt(...cards.toSpliced(chance.below(players), 0, god));
}

describe.each([
  ['santorini-three', { 'three-players': {} }, 3, THREE],
  ['santorini-teams', { teams: {} }, 4, ['blue', 'white']],
])('%s', (variant, seats, players, owners) => {
  it.each(poolOf(variant))('conforms with %s, from the start and from three late positions', (god) => {
    const seed = 10 * gods.indexOf(god);
    const chance = new Chance(seed);
    const table = () => ({ ...seats, ...tableWith(god, poolOf(variant), players, chance) });
    assertConforms(table(), { games: 1, seed, tries });
    for (const late of [seed, seed + 1, seed + 2])
      assertConforms({ ...table(), ...lateGame(late, { owners }) }, { games: 1, seed: late, tries });
  });
});

it.each(gods)('has %s conform on two other boards', (god) => {
  const seed = gods.indexOf(god);
  const chance = new Chance(seed);
  const pool = gods.filter((other) => resolve(dealt(god, other)).ok);
  const sizeUpTo = (most) => ({ rows: 4 + chance.below(most - 3), columns: chance.pick([4, 6, most]) });
  const [small, large] = [sizeUpTo(6), sizeUpTo(9)];
  assertConforms({ 'board-size': small, ...tableWith(god, pool, 2, chance) }, { games: 1, seed, tries });
  const late = { 'board-size': large, ...tableWith(god, pool, 2, chance), ...lateGame(seed, large) };
  assertConforms(late, { games: 1, seed, tries });
});

function playedOut(first, seed) {
  const chance = new Chance(seed);
  let match = first;
  while (match.game.turn !== null) match = match.play(match.randomChoice(chance));
  return match;
}

const randomGame = (variant, seed) => playedOut(Match.start(catalogue, variant, { seed }), seed);
const underway = (match) => match.steps.filter(({ game }) => game.turn !== null);
const pool = ['aphrodite', 'charon', 'persephone', 'dionysus', 'chaos', 'prometheus', 'bia', 'circe'];
const draftOf = (rules) =>
  [0, 1, 2, 3, 4, 5].map(
    (dropped) =>
      resolve({
        ...rules,
        'god-draft': { pool: pool.filter((god) => resolve({ ...rules, ...dealt(god) }).ok).slice(dropped % 3) },
      }).value,
  );

it('goes on whenever any one of three resigns', () => {
  const [three, late] = [{ 'three-players': {} }, (seed) => lateGame(seed, { owners: THREE })];
  const variants = [
    ...draftOf(three).slice(0, 2),
    ...[1, 2, 3, 4].flatMap((seed) => draftOf({ ...three, ...late(seed) })),
  ];
  let resignations = 0;
  for (const [seed, variant] of variants.entries())
    for (const step of underway(randomGame(variant, seed)).filter(({ game }) => game.seats.length === 3))
      for (const seat of THREE) {
        let match = step.take({ type: 'Resign', actor: step.game.players[seat].playerId, seat });
        expect(match.view.position.workers[seat]).toEqual([]);
        const chance = new Chance(resignations++);
        for (let plies = 0; plies < 4 && match.game.turn !== null; plies++)
          match = match.play(match.randomChoice(chance));
      }
  expect(resignations).toBeGreaterThan(500);
});

it.each([
  ['two', (seed) => lateGame(seed)],
  ['three', (seed) => ({ 'three-players': {}, ...lateGame(seed, { owners: THREE }) })],
  ['teams', (seed) => ({ teams: {}, ...lateGame(seed) })],
  ['a larger board', (seed) => ({ 'board-size': { rows: 6, columns: 7 }, ...lateGame(seed, { rows: 6, columns: 7 }) })],
])('offers the same moves in a fork from any ply of a game for %s', (_, rulesFor) => {
  for (const [seed, variant] of [1, 2].flatMap((each) => draftOf(rulesFor(each))).entries()) {
    const whole = randomGame(variant, seed);
    for (const step of underway(whole)) {
      const history = step.steps.flatMap(({ last }) => last.events);
      const { setup } = forkGame({ type: 'Fork', actor: null, gameId: 'parent', history }, whole.rules, { seed }).game;
      const resumes = JSON.parse(JSON.stringify(setup.resumes));
      expect(RESUMPTION.of(santorini)(resumes, whole.rules.slots, whole.rules.instances)).toBeNull();
      const events = [
        { type: 'GameCreated', data: setup },
        { type: 'GameStarted', data: resumes.start },
      ];
      const situation = situationOf({ ...fold(null, events, santorini), memory: resumes.memory }, whole.rules);
      expect(santorini.autoAdvance(situation).events).toEqual([]);
      expect(santorini.legalMoves(situation).map(({ text }) => text)).toEqual(step.view.legalMoves);
    }
  }
});

it.each([
  ['three', { 'three-players': {}, ...dealt('chaos', 'dionysus'), ...lateGame(1, { owners: THREE }) }],
  ['teams', { teams: {}, ...dealt('dionysus', null, null, 'chaos') }],
  ['another board', { 'board-size': { rows: 4, columns: 6 }, ...dealt('circe', 'chaos') }],
])('is played to a win by `mcts` in every seat, for %s', (_, rules) => {
  let match = Match.start(catalogue, resolve(rules).value, { seed: 1 });
  while (match.game.turn !== null) match = match.play(mcts.choose(match, 1, { budget: 150 }).move);
  expect(match.game).toMatchObject({ result: { outcome: 'win' } });
  expect(match.game.ply).toBeGreaterThan(0);
});

import { Chance, checkVariant } from '@outflank/rules';
import { seatsFor, seatsFrom } from '../src/seats';
import { example, readYaml, SHIPPED, shipped } from './example-cards';
import { assertConforms, builtIns, catalogue, dealt, gods, resolve } from './given';
import { lateGame } from './late-game';

const cards = { ...shipped, ...readYaml('data/more-cards.yaml') };

it.each([...SHIPPED, 'guild'])('checks %s with no problem or warning', (name) => {
  expect(checkVariant(catalogue, example(name), builtIns)).toMatchObject({ problems: [], warnings: [] });
});

it.each(Object.keys(cards))('has %s conform against every built-in god', (key) => {
  for (const [seed, god] of gods.entries()) {
    const [own, other] = seed % 2 === 0 ? ['blue', 'white'] : ['white', 'blue'];
    const rules = { [key]: { ...cards[key], seat: own }, [god]: { seat: other }, ...lateGame(seed) };
    assertConforms(rules, { games: 1, plies: 40, seed, tries: { legal: 2, illegal: 8 } });
  }
});

describe.each([
  ['three', { 'three-players': {} }, 3, { owners: ['blue', 'white', 'orange'] }],
  ['teams', { teams: {} }, 4, {}],
  ['another board', { 'board-size': { rows: 6, columns: 4 } }, 2, { rows: 6, columns: 4 }],
])('for %s', (_, setting, players, board) => {
  // Among three, the enemy on turn is `mover`.
  const all = JSON.parse(JSON.stringify(cards).replaceAll('"opponent"', '"mover"'));
  const others = gods.filter((god) => resolve({ ...setting, ...dealt(god) }).ok);

  it.each(Object.keys(all))('has %s conform among gods and another written card', (key) => {
    const seed = Object.keys(all).indexOf(key);
    const chance = new Chance(seed);
    const [own, ...rest] = seatsFrom(seatsFor(players), chance.pick(seatsFor(players)));
    const second = chance.pick(Object.keys(cards).filter((each) => each !== key));
    const rivals = rest.map((seat, index) =>
      index === 1 ? [second, { ...all[second], seat }] : [others[(seed + 7 * index) % others.length], { seat }],
    );
    const rules = {
      ...setting,
      [key]: { ...all[key], seat: own },
      ...Object.fromEntries(rivals),
      ...lateGame(seed, board),
    };
    assertConforms(rules, { games: 1, plies: 30, seed, tries: { legal: 1, illegal: 4 } });
  });
});

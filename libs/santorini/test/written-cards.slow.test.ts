import { checkVariant } from '@outflank/rules';
import { example, readYaml, SHIPPED, shipped } from './example-cards';
import { assertConforms, builtIns, catalogue, gods } from './given';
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

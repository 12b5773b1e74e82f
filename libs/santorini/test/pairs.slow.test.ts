import { conform } from '@outflank/rules';
import { assertConforms, builtIns, catalogue, dealt, gods } from './given';
import { lateGame } from './late-game';

it('has at least 27 gods', () => {
  expect(gods.length).toBeGreaterThanOrEqual(27);
});

it.each([null, ...gods])(
  'has %s as Blue conform against every other god, from the start and from a late position',
  (blue) => {
    for (const [index, white] of [null, ...gods.filter((other) => other !== blue)].entries()) {
      const seed = 100 * gods.indexOf(blue) + index;
      assertConforms(dealt(blue, white), { games: 1, seed, tries: { legal: 2, illegal: 12 } });
      assertConforms({ ...dealt(blue, white), ...lateGame(seed) }, { games: 1, seed });
    }
  },
);

it.each([...builtIns.keys()])('has the variant %s conform', (name) => {
  expect(conform(catalogue, builtIns.get(name), { games: 10 }).failure).toBeNull();
});

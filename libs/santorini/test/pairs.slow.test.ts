import { conform } from '@outflank/rules';
import { assertConforms, builtIns, catalogue, dealt, gods, resolve } from './given';
import { lateGame } from './late-game';

const holders = [null, ...gods];
const isAllowed = (blue, white) => (blue === null || blue !== white) && resolve(dealt(blue, white)).ok;

it('has thirty gods, of which only Circe and Eros cannot meet', () => {
  const refused = gods.flatMap((blue) =>
    gods.filter((white) => blue < white && !isAllowed(blue, white)).map((white) => [blue, white]),
  );
  expect([gods.length, refused]).toEqual([30, [['circe', 'eros']]]);
});

it.each(holders)('has %s as Blue conform against every other god, from the start and from a late position', (blue) => {
  for (const [index, white] of holders.filter((other) => isAllowed(blue, other)).entries()) {
    const seed = 100 * gods.indexOf(blue) + index;
    assertConforms(dealt(blue, white), { games: 1, seed, tries: { legal: 2, illegal: 12 } });
    assertConforms({ ...dealt(blue, white), ...lateGame(seed) }, { games: 1, seed });
  }
});

it.each([...builtIns.keys()])('has the variant %s conform', (name) => {
  expect(conform(catalogue, builtIns.get(name), { games: 5 }).failure).toBeNull();
});

import { Chance, conform } from '@outflank/rules';
import { nameOf, SPACES } from '../src';
import { assertConforms, builtIns, catalogue, dealt, gods } from './given';

/** A crowded board with four complete towers, where the endings that a whole random game seldom reaches are near. */
function lateGame(seed) {
  const chance = new Chance(seed);
  const left = [...SPACES];
  const take = (count) => Array.from({ length: count }, () => left.splice(chance.below(left.length), 1)[0]);
  const towers = take(4);
  const digits = SPACES.map((space) => (towers.includes(space) ? 3 : chance.below(4))).join('');
  const workers = { blue: take(2).map(nameOf), white: take(2).map(nameOf) };
  return { 'start-position': { heights: digits.match(/.{5}/g), domes: towers.map(nameOf), workers } };
}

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

import { Chance, runSeedOf, seedFor } from './chance';

const draws = (seed, bound, count) => {
  const chance = new Chance(seed);
  return Array.from({ length: count }, () => chance.below(bound));
};

it('draws what stored games were decided with', () => {
  expect([draws(0, 1000, 4), draws(1, 1000, 4), draws(2 ** 32 - 1, 10_784, 4)]).toMatchInlineSnapshot(`
   [
     [
       647,
       111,
       432,
       982,
     ],
     [
       920,
       556,
       862,
       161,
     ],
     [
       2214,
       5416,
       8019,
       8450,
     ],
   ]
  `);
  expect([seedFor(0, 0), seedFor(1, 0), seedFor(1, 1)]).toMatchInlineSnapshot(`
   [
     0,
     804215951,
     2726825882,
   ]
  `);
});

it('tosses a fair first coin over neighbouring seeds', () => {
  const heads = Array.from({ length: 4000 }, (_, seed) => draws(seed, 2, 1)[0]).filter(Boolean).length;
  expect(Math.abs(heads - 2000)).toBeLessThan(130);
});

it('knows whether it has been drawn on', () => {
  const chance = new Chance(1);
  expect(chance.drawn).toBe(false);
  chance.pick(['a']);
  expect(chance.drawn).toBe(true);
});

it('finds the run whose step has a given seed', () => {
  for (const seed of [0, 1, 12_345, 2 ** 31, 2 ** 32 - 1]) expect(seedFor(runSeedOf(seed, 3), 3)).toBe(seed);
});

import { Chance } from '@outflank/rules';
import { cheapestMatching, totalCost } from './matching';

function bestByTrial([edge, ...rest]) {
  if (!edge) return [];
  const apart = rest.filter(({ a, b }) => ![a, b].includes(edge.a) && ![a, b].includes(edge.b));
  const both = [[edge, ...bestByTrial(apart)], bestByTrial(rest)];
  return both.sort((one, other) => other.length - one.length || totalCost(one) - totalCost(other))[0];
}

test('a matching is as large and as cheap as the best of all, with costs of any size', () => {
  const chance = new Chance(7);
  for (let trial = 0; trial < 60; trial++) {
    const edges = [];
    for (let a = 0; a < 7; a++)
      for (let b = a + 1; b < 8; b++)
        if (chance.below(2)) edges.push({ a, b, cost: chance.below(9) * chance.pick([1, 1e6, 1e11]) });
    const [found, best] = [cheapestMatching(edges), bestByTrial(edges)];
    expect([found.length, totalCost(found)]).toEqual([best.length, totalCost(best)]);
  }
});

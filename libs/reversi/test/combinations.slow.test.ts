import { Chance, conform } from '@outflank/rules';
import { assertConforms, catalogue, resolve } from './given';

const modules = catalogue.modules('reversi');
const rulesOf = (chosen) => Object.fromEntries(chosen.map(({ id, example = {} }) => [id, example]));

/** The pairs of modules that the problems name, or none where the rules conform. */
function refusedPairs(rules, games) {
  const variant = resolve(rules);
  if (variant.ok) {
    expect({ rules, failure: conform(catalogue, variant.value, { games }).failure }).toEqual({ rules, failure: null });
    return [];
  }
  return variant.problems.map(({ code, message }) => {
    const named = Object.keys(rules).filter((id) => message.includes(`\`${id}\``));
    expect({ code, message, several: named.length > 1 }).toEqual({ code: 'module-conflict', message, several: true });
    return named.sort().join(' + ');
  });
}

const pairsOf = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));

it('has every pair of modules conform, or be refused with both named', () => {
  const refused = pairsOf(modules).flatMap((pair) => refusedPairs(rulesOf(pair), 2));
  const layouts = ['free-opening', 'opening-list', 'parallel-start', 'random-start', 'rolit', 'start-position'];
  const senseless = [
    ...pairsOf(layouts),
    ...pairsOf(['empties-to-winner', 'score-by', 'square-values']),
    ['auto-pass', 'no-pass'],
    ['board-size', 'start-position'],
    ['empties-to-winner', 'rolit'],
    ['place-anywhere', 'rolit'],
    // The example's lines are for 8 by 8, with diagonals.
    ['board-size', 'opening-list'],
    ['flip-directions', 'opening-list'],
  ];
  expect(refused).toEqual(expect.arrayContaining(senseless.map((pair) => pair.join(' + '))));
  // All the other pairs go together. A new module can only add to them.
  expect(pairsOf(modules).length - new Set(refused).size).toBeGreaterThanOrEqual(252);
});

it('has seeded larger sets conform, after dropping a module for each refusal', () => {
  const chance = new Chance(1);
  const sizes = Array.from({ length: 80 }, () => {
    const rules = rulesOf(modules.filter(() => chance.below(5) < 2));
    for (let [pair] = refusedPairs(rules, 2); pair; [pair] = refusedPairs(rules, 2))
      delete rules[chance.pick(pair.split(' + '))];
    return Object.keys(rules).length;
  });
  expect(Math.max(...sizes)).toBeGreaterThan(9);
});

it.each(['empties-to-winner', 'square-values'])('takes ten modules together with %s', (scoring) => {
  const together =
    'board-size starting-player holes torus parallel-start no-pass anti komi flip-directions fixed-squares';
  assertConforms(rulesOf(modules.filter(({ id }) => [...together.split(' '), scoring].includes(id))));
});

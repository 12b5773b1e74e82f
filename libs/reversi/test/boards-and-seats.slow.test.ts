import { askBot } from '@outflank/bots';
import { Chance, checkVariant, conform } from '@outflank/rules';
import { builtIns, catalogue, startMatch } from './given';
import { houseRules, mixture } from './house-rules';

const HEXAGON = { hexagon: { side: 5 } };
const TEAMS = { seats: { players: 4 }, teams: {} };
const SETTINGS = [HEXAGON, TEAMS, { seats: { players: 3 } }, { hexagon: { side: 4 }, ...TEAMS }];

function failureOf(parents, rules) {
  const variant = mixture(parents, rules);
  if (!variant.ok) return variant.problems;
  return conform(catalogue, variant.value, { games: 2, tries: { legal: 1, illegal: 2 } }).failure;
}

it.each(SETTINGS)('has every house rule conform under %j', (rules) => {
  expect(houseRules.flatMap(({ name }) => failureOf([name], rules) ?? [])).toEqual([]);
});

it.each(houseRules)('checks $name on a hexagon with no problem, and every part comes into play', ({ rules }) => {
  const withoutExamples = Object.entries(rules).map(([key, rule]) => [key, { ...rule, examples: [] }]);
  const definition = { extends: 'standard', rules: { ...Object.fromEntries(withoutExamples), ...HEXAGON } };
  expect(checkVariant(catalogue, definition, builtIns)).toMatchObject({ problems: [], warnings: [] });
});

it('has each module conform with teams, but for those that are meant for two seats', () => {
  const refused = catalogue.modules('reversi').filter(({ id, example = {} }) => {
    const failure = failureOf(['standard'], { [id]: example, ...TEAMS });
    if (!Array.isArray(failure)) expect({ id, failure }).toEqual({ id, failure: null });
    return failure !== null;
  });
  expect(refused.map(({ id }) => id)).toEqual(['empties-to-winner', 'opening-list', 'rolit']);
});

it.each([
  ['greedy', HEXAGON, ['black']],
  ['lookahead', { hexagon: { side: 4 } }, ['white']],
  ['greedy', TEAMS, ['black', 'red']],
  ['lookahead', { ...TEAMS, 'board-size': { rows: 6, columns: 6 } }, ['white', 'green']],
])('has %s beat random play under %j', (bot, rules, seats) => {
  const won = Array.from({ length: 20 }, (_, seed) => {
    const chance = new Chance(seed);
    let match = startMatch(rules);
    while (match.game.turn !== null)
      match = match.play(seats.includes(match.game.turn) ? askBot(match, { bot }).move : match.randomChoice(chance));
    return match.game.result.winners.join() === seats.join();
  });
  expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(14);
});

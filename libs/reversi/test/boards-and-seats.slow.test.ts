import { askBot } from '@outflank/bots';
import { Chance, checkVariant, conform } from '@outflank/rules';
import { builtIns, catalogue, startMatch } from './given';
import { houseRules, mixture } from './house-rules';

const HEXAGON = { hexagon: { side: 5 } };
const TEAMS = { seats: { players: 4 }, teams: {} };
const SETTINGS = [HEXAGON, TEAMS, { hexagon: { side: 4 }, ...TEAMS }];

function failureOf(parents, rules) {
  const variant = mixture(parents, rules);
  if (!variant.ok) return variant.problems;
  return conform(catalogue, variant.value, { games: 1, tries: { legal: 1, illegal: 2 } }).failure;
}

it.each(SETTINGS)('has every house rule conform under %j', (rules) => {
  expect(houseRules.flatMap(({ name }) => failureOf([name], rules) ?? [])).toEqual([]);
});

it.each(['bomb', 'corner-bonus', 'follow', 'gravity', 'no-blocks', 'shrinking', 'slide', 'surround'])(
  'has every part of %s, which reads the shape of the board, come into play on a hexagon',
  (name) => {
    const [[key, rule]] = Object.entries(houseRules.find((each) => each.name === name).rules);
    // The disc in the centre opens every cell to play.
    const rules = { [key]: { ...rule, examples: [] }, hexagon: { side: 4 }, 'starting-discs': { black: ['d4'] } };
    const { problems, warnings } = checkVariant(catalogue, { extends: 'standard', rules }, builtIns);
    expect([...problems, ...warnings.filter(({ code }) => ['never-fired', 'no-effect'].includes(code))]).toEqual([]);
  },
);

it('has each module conform with teams, but for those that are meant for two seats', () => {
  const failures = catalogue
    .modules('reversi')
    .map(({ id, example = {} }) => [id, failureOf(['standard'], { [id]: example, ...TEAMS })]);
  const refused = expect.arrayContaining([expect.objectContaining({ code: 'module-conflict' })]);
  expect(Object.fromEntries(failures.filter(([, failure]) => failure !== null))).toEqual({
    'empties-to-winner': refused,
    'opening-list': refused,
    rolit: refused,
  });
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

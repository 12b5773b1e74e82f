import { join } from 'node:path';
import { Chance, checkVariant, conform, Match } from '@outflank/rules';
import { readJsonLines } from '../../../test/json-lines';
import { builtIns, catalogue } from './given';
import { houseRules, mixture } from './house-rules';

const names = houseRules.map(({ name }) => name);
const known = readJsonLines(join(__dirname, 'data/house-rule-games.jsonl'));

it('plays each known game, move by move', () => {
  for (const { extends: parents, moves, ...expected } of known) {
    const steps = [Match.start(catalogue, mixture(parents).value)];
    for (const move of moves) steps.push(steps.at(-1).play(move));
    const views = steps.map(({ view }) => view);
    const { position, result } = views.pop();
    expect({
      parents,
      turns: views.map(({ turn }) => turn[0]).join(''),
      legalCounts: views.map(({ legalMoves }) => legalMoves.length),
      board: position.board,
      winners: result.winners,
      score: result.score,
    }).toEqual({ parents, ...expected });
  }
  expect(known).toHaveLength(124);
});

it.each(houseRules)('checks $name with no problem or warning', (definition) => {
  expect(checkVariant(catalogue, definition, builtIns)).toMatchObject({ problems: [], warnings: [] });
});

/** The messages with which a mixture is refused. One that is accepted must conform. */
function refusals(parents, rules) {
  const variant = mixture(parents, rules);
  if (!variant.ok) return variant.problems.map(({ message }) => message);
  const { failure } = conform(catalogue, variant.value, { games: 1, tries: { legal: 1, illegal: 2 } });
  expect({ parents, rules, failure }).toEqual({ parents, rules, failure: null });
  return [];
}

it('mixes every pair, but for two that both give the score', () => {
  const pairs = names.flatMap((a, index) => names.slice(index + 1).map((b) => [a, b]));
  expect(pairs.flatMap((pair) => refusals(pair))).toEqual([
    expect.stringMatching(/`rule:biggest-group`.* and `rule:capture`.*Both fill the slot `count`/),
  ]);
});

it('keeps every promise when a capture empties the rim as the board shrinks', () => {
  const variant = mixture(['capture', 'shrinking', 'gravity']).value;
  expect(conform(catalogue, variant, { games: 40, tries: { legal: 0, illegal: 0 } }).failure).toBeNull();
});

it('mixes all the rules of the known games at once', () => {
  expect(refusals([...new Set(known.flatMap((game) => game.extends))])).toEqual([]);
});

it('mixes seeded sets of them with the modules that bend the turn, the board and the score', () => {
  const chance = new Chance(1);
  const groups = [
    [{ 'auto-pass': {} }, { 'no-pass': {} }],
    [{ rolit: { players: 3 } }, { rolit: { players: 4 } }, { 'free-opening': {} }, { 'random-start': { discs: 10 } }],
    [{ torus: {} }, { 'fixed-squares': { squares: ['c3', 'd4'] } }, { 'board-size': { rows: 5, columns: 7 } }],
    [
      { komi: { points: 1.5 } },
      { anti: {} },
      { 'win-when': { expression: 'myCorners >= 2' } },
      { clock: { initialSeconds: 60 } },
    ],
  ];
  const played = Array.from({ length: 120 }, () => {
    const parents = [...new Set([0, 1, 2].map(() => chance.pick(names)))];
    return refusals(parents, Object.assign({}, ...groups.map((group) => chance.pick([...group, {}]))));
  });
  expect(played.filter((messages) => messages.length === 0).length).toBeGreaterThan(110);
});

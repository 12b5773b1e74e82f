import { createCatalogue } from '@outflank/catalogue';
import { reversiModule } from '@outflank/reversi';
import {
  builtInVariants,
  checkVariant,
  Match,
  resolveVariant,
  revisionChanges,
  ruleTextsOf,
  showcaseOf,
} from '@outflank/rules';
import { unstoredStateOf, z } from '@outflank/rules';
import { example as card } from '../libs/santorini/test/example-cards';
import { houseRule } from './house-rules';

const plugin = (id, more = {}) =>
  reversiModule({
    id,
    version: 1,
    summary: 'Only so many.',
    parameters: z.strictObject({ mostMoves: z.int().default(8) }),
    strategy: () => ({}),
    contract: {},
    ...more,
  });
const broken = () => {
  throw new Error('Broken.');
};
const catalogue = createCatalogue([
  plugin('test.plain'),
  plugin('test.broken', { explainRule: broken, shows: broken }),
  plugin('test.odd', { explainRule: () => 7, shows: () => [{ label: {} }] }),
]);
const builtIn = builtInVariants(catalogue);

function variantOf(rules, parent = 'standard', more = {}) {
  const resolved = resolveVariant(catalogue, { extends: parent, rules, ...more }, builtIn);
  if (!resolved.ok) throw new Error(JSON.stringify(resolved.problems));
  return resolved.value;
}
const rulesOf = (...names) => Object.assign({}, ...names.map((name) => houseRule(name).rules));
const textsOf = (rules, parent?) => ruleTextsOf(catalogue, variantOf(rules, parent).resolved).map(({ text }) => text);
function stateOf(rules, moves = [], parent?) {
  const { game, rules: composed } = moves.reduce(
    (match, move) => match.play(move),
    Match.start(catalogue, variantOf(rules, parent)),
  );
  return unstoredStateOf(game, composed);
}
const SANTORINI_START = {
  'start-position': {
    heights: ['00000', '00000', '00000', '00001', '01000'],
    workers: { blue: ['a1'], white: ['e1'] },
  },
};

describe('a rule in words', () => {
  it.each([
    [{ komi: { points: 2.5 } }, 'White gets 2.5 points'],
    [{ holes: { squares: ['a1', 'h8'] } }, 'holes on a1 and h8'],
    [{ clock: { initialSeconds: 300, incrementSeconds: 1 } }, 'has 5 minutes, and gains 1 second after'],
    [{ 'win-when': { expression: 'myCorners >= 3' } }, 'the number of your corners is at least 3.'],
    [
      { 'forbid-when': { expression: '!(isEdge || flips > 1)' } },
      'it is not on the edge and the number of discs that it turns is at most 1',
    ],
    [
      { 'score-by': { expression: 'mine - (2 + myCorners) * 3' } },
      'your discs minus (2 plus the number of your corners) times 3.',
    ],
    ...['test.plain', 'test.broken', 'test.odd'].map((id) => [{ [id]: {} }, 'Only so many. Most moves: 8.']),
  ])('has the parameters of %j', (rules, words) => {
    expect(textsOf(rules)).toEqual([expect.stringContaining(words)]);
  });

  it('has words of its own for each built-in module that takes parameters', () => {
    const wordless = catalogue.gameTypes
      .flatMap(({ modules }) => modules)
      .filter(({ id, example, explainRule }) => !id.includes('.') && example && !explainRule);
    expect(wordless.map(({ id }) => id)).toEqual([]);
  });

  it("gives the text of each card in a draft, and of no god that isn't", () => {
    const titles = ruleTextsOf(catalogue, variantOf(card('guild').rules, 'santorini').resolved).map(
      ({ title }) => title,
    );
    expect(titles).toEqual(['Draft', 'Acrobat', 'Porter', 'Warden', 'Apollo', 'Demeter', 'Pan']);
  });

  it('says what a revision changed', () => {
    const before = variantOf({ komi: { points: 1 }, torus: {}, ...rulesOf('wall') });
    const wall = { ...rulesOf('wall')['rule:wall'], mayPass: true };
    const after = variantOf({ komi: { points: 2 }, anti: {}, 'rule:wall': wall }, 'standard', { title: 'Odd' });
    expect(revisionChanges(catalogue, before, after)).toEqual([
      '“Fewest wins” was added: The lowest score wins.',
      expect.stringMatching(/^“Komi” was changed: White gets 2 points.* Before: White gets 1 point /),
      '“Wall” was changed in its details.',
      expect.stringMatching(/^“Torus” was taken out/),
      'It was renamed “Odd”.',
    ]);
    expect(revisionChanges(catalogue, after, after)).toEqual(['Nothing changed for the players.']);
  });
});

describe("a game's state", () => {
  it('has nothing more in the plain game, or from a module that fails', () => {
    for (const rules of [{}, { 'test.broken': {} }, { 'test.odd': {} }])
      for (const field of ['ruleValues', 'interimScore', 'barredMoves'])
        expect(stateOf(rules)).not.toHaveProperty(field);
  });

  it('shows what a rule remembers under its label, and marks squares', () => {
    expect(stateOf(rulesOf('wall', 'armour'), ['f5', 'wall a1']).ruleValues).toEqual([
      { module: 'rule:armour', label: 'Times flipped', seat: null, squares: { e5: 1 } },
      { module: 'rule:wall', label: 'Walls left', seat: 'black', value: 1 },
      { module: 'rule:wall', label: 'Walls left', seat: 'white', value: 0 },
    ]);
  });

  it('leaves out what is hidden or false, and marks nothing for what is empty or nowhere', () => {
    const state = {
      used: { initial: false },
      spot: { initial: 'nowhere' },
      trail: { initial: [] },
      tally: { initial: 3, shown: false },
      isOpen: { initial: true },
      goal: { initial: 'a1' },
    };
    expect(stateOf({ rule: { summary: 'Odd.', state, mayPass: true } }).ruleValues).toEqual([
      { module: 'rule', label: 'Goal', seat: null, value: 'a1', squares: { a1: true } },
      { module: 'rule', label: 'Is open', seat: null, value: true },
      { module: 'rule', label: 'Spot', seat: null, squares: {} },
      { module: 'rule', label: 'Trail', seat: null, squares: {} },
    ]);
  });

  it("puts a card's values with its holder", () => {
    expect(
      stateOf({ ...card('acrobat').rules, morpheus: { seat: 'white' }, ...SANTORINI_START }, [], 'santorini')
        .ruleValues,
    ).toEqual([
      { module: 'morpheus', label: 'Saved builds', seat: 'white', value: 0 },
      { module: 'rule:acrobat', label: 'Leaps left', seat: 'blue', value: 1 },
    ]);
  });

  it('has the running score, to the end', () => {
    expect(stateOf(rulesOf('capture'), ['f5']).interimScore).toEqual({ black: 1, white: 0 });
    const ended = stateOf(rulesOf('capture', 'free-pass'), ['f5', 'pass', 'pass']);
    expect(ended).toMatchObject({ status: 'ended', interimScore: { black: 1, white: 0 } });
  });

  it('lists the moves that only a rule bars', () => {
    expect(stateOf(rulesOf('follow'), ['f5']).barredMoves).toEqual(['d6']);
    expect(stateOf({ 'fixed-squares': { squares: ['e5'] } }).barredMoves).toEqual(['f5', 'e6']);
    const climbed = stateOf({ athena: { seat: 'blue' }, ...SANTORINI_START }, ['move a1 b1', 'build a1'], 'santorini');
    expect(climbed.barredMoves).toEqual(['move e1 e2']);
  });
});

describe("a variant's showcase", () => {
  const show = (rules, parent?, shouldStop = () => false) =>
    showcaseOf(catalogue, variantOf(rules, parent), shouldStop);

  it('says whether the start is drawn', () => {
    const starts = [
      {},
      { 'starting-player': { seat: 'random' } },
      rulesOf('random-holes'),
      { 'opening-list': { lines: ['f5d6', 'f5f6'] } },
    ];
    expect(starts.map((rules) => show(rules).start.isDrawn)).toEqual([false, false, true, true]);
  });

  it('has only the examples that hold, with their refusals', () => {
    const examples = [
      { name: 'Usual', moves: ['f5'], then: { turn: 'white' } },
      { name: 'Banned', moves: ['d3'], refused: 'Not there' },
    ];
    const rule = { summary: 'Odd.', bans: [{ when: 'square == d3', message: 'Not there.' }], examples };
    expect(show({ rule }).examples).toMatchObject([
      { name: 'Usual', steps: [{ events: [] }, { state: { turn: 'white' } }], refused: null },
      { name: 'Banned', refused: { seat: 'black', move: 'd3', code: 'move-forbidden', module: 'rule' } },
    ]);
    const other = { summary: 'Odd.', bans: [{ when: 'square == f5' }] };
    expect(show({ rule, 'rule:other': other }).examples.map(({ name }) => name)).toEqual(['Banned']);
    expect(show({ rule }, 'standard', () => true)).toMatchObject({ examples: [], hasAllExamples: false });
  });
});

it("warns a plugin's author of words and values that the players would not get", () => {
  const rules = { 'board-size': { rows: 4, columns: 4 }, 'test.broken': {}, 'test.odd': {}, 'test.plain': {} };
  const { warnings } = checkVariant(catalogue, { extends: 'standard', rules, options: [] }, builtIn);
  expect(
    warnings.filter(({ code }) => code === 'module-warning').map(({ path, message }) => `${path} ${message}`),
  ).toEqual([
    expect.stringMatching(/^rules.test.broken Its `explainRule` fails.*Broken\.$/),
    expect.stringMatching(/^rules.test.broken Its `shows` fails.*Broken\.$/),
    expect.stringMatching(/^rules.test.odd Its `shows` fails/),
  ]);
});

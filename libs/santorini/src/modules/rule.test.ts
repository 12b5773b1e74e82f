import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkVariant, Match, resolveVariant, unstoredStateOf } from '@outflank/rules';
import { position, refused, state } from '@outflank/testing';
import { parse } from 'yaml';
import { example, readYaml, SHIPPED, shipped } from '../../test/example-cards';
import { builtIns, catalogue, given, parseDiagram, resolve, toPlay, workersAt } from '../../test/given';
import { PLY_LIMIT } from '../turn/results';

const card = (fields) => ({ summary: 'A card.', seat: 'blue', ...fields });
const TWO_BUILDS = { turn: [{ must: 'step' }, { must: 'build' }, { may: 'build' }] };
const rulesOn = (diagram, fields, more) => ({
  'start-position': parseDiagram(diagram),
  'rule:x': card(fields),
  ...more,
});
const start = (...args) => Match.start(catalogue, resolve(rulesOn(...args)).value);
const played = (match, ...moves) => moves.reduce((last, move) => last.play(move), match);
const problemsOf = (rules) => resolve(rules).problems ?? [];

/** Plays a definition's examples, and none of the random games that follow them. */
function exampleProblems(definition) {
  let left = Object.values(definition.rules).flatMap((each) => each.examples ?? []).length;
  const { problems } = checkVariant(catalogue, definition, builtIns, { shouldStop: () => left-- <= 0 });
  return problems.filter(({ code }) => code !== 'too-slow');
}

describe('examples', () => {
  const more = Object.entries(readYaml('data/more-cards.yaml'));
  it.each(more)('hold for %s', (key, written) => {
    expect(exampleProblems({ extends: 'santorini', rules: { [key]: { ...written, seat: 'white' } } })).toEqual([]);
  });

  it("hold for the manual's card", () => {
    const page = readFileSync(join(__dirname, '../../../../docs/admin/cards.md'), 'utf8');
    expect(exampleProblems(parse(/^```yaml\n(.*?)^```/ms.exec(page)[1]))).toEqual([]);
  });

  it('say what went otherwise, for the seat that they name as the holder', () => {
    const examples = [{ from: { holder: 'white' }, moves: ['move a1 a2', 'build a1'], then: { turn: 'blue' } }];
    expect(
      exampleProblems({ extends: 'santorini', rules: { 'rule:x': card({ ...TWO_BUILDS, examples }) } }),
    ).toMatchObject([{ code: 'example-failed', path: 'rules.rule:x.examples.0.then.turn' }]);
  });

  it('are all that the draft variant leaves out of the shipped cards, with their seats', () => {
    for (const [key, written] of Object.entries(shipped))
      expect(example('guild').rules[key]).toEqual({ ...written, seat: undefined, examples: undefined });
  });
});

describe('dealing', () => {
  const library = new Map([
    ...builtIns,
    ...SHIPPED.map((name) => [name, resolveVariant(catalogue, example(name), builtIns).value]),
  ]);
  const extending = (rules) => resolveVariant(catalogue, { extends: ['acrobat', 'porter'], rules }, library);

  it('drafts inherited cards beside a god, and shows their names, rules and state', () => {
    const drafting = Match.start(
      catalogue,
      extending({ 'god-draft': { pool: ['rule:acrobat', 'rule:porter', 'pan'] } }).value,
    );
    expect(drafting.view.position.cardTexts['rule:acrobat']).toEqual({
      title: 'Acrobat',
      summary: shipped['rule:acrobat'].summary,
    });
    expect(
      played(drafting, 'offer rule:acrobat pan', 'choose rule:acrobat', 'start blue').view.position.powers,
    ).toEqual({
      blue: { card: 'pan' },
      white: { card: 'rule:acrobat', leaps: 1 },
    });
  });

  it('says how to part two cards for one seat, and that works', () => {
    expect(extending({}).problems).toMatchObject([
      { message: expect.stringContaining('`deal: { white: rule:porter }`') },
    ]);
    expect(
      Match.start(catalogue, extending({ deal: { white: 'rule:porter' } }).value).view.position.powers,
    ).toMatchObject({
      blue: { card: 'rule:acrobat' },
      white: { card: 'rule:porter' },
    });
  });

  it('gives each seat its own state of a card that both hold', () => {
    const { actions } = shipped['rule:acrobat'];
    given(rulesOn('B 2', { seat: 'both', actions, state: { leaps: { per: 'seat', initial: 1 } } }))
      .when('move a1 b1')
      .then(position({ powers: { blue: { card: 'rule:x', leaps: 0 }, white: { card: 'rule:x', leaps: 1 } } }));
  });

  it.each([
    ['Nobody holds this card', { 'rule:x': { summary: 'A card.', ...TWO_BUILDS } }],
    ['Add `rule:x` to the `pool`', { 'rule:x': card(TWO_BUILDS), 'god-draft': { pool: ['pan', 'zeus'] } }],
    ['no card `rule:y`', { 'god-draft': { pool: ['pan', 'rule:y'] } }],
    ['a seat holds one card', { 'rule:x': card(TWO_BUILDS), pan: { seat: 'blue' } }],
  ])('refuses with "%s"', (text, rules) => {
    expect(problemsOf(rules)).toMatchObject([{ message: expect.stringContaining(text) }]);
  });
});

describe('a turn', () => {
  it('skips the repeats of a phase along with it', () => {
    const game = given(rulesOn('B', { turn: [{ must: 'step' }, { may: 'step', times: 3 }, { must: 'build' }] }));
    game.when('move a1 a2', 'move a2 a3').then(toPlay('blue', 'second-step-2'));
    game.when('move a1 a2', 'pass').then(toPlay('blue', 'build'));
  });

  it('refuses a block in a phase for domes alone', () => {
    given(rulesOn('B . 3', { turn: [{ must: 'step' }, { must: 'dome' }] }))
      .when('move a1 b1', 'build a1')
      .then(refused('action-not-allowed'));
  });

  it('looks ahead with the state that a move would leave', () => {
    const fields = {
      state: { tired: { initial: false } },
      triggers: [{ after: 'step', when: 'target != b1', do: [{ remember: 'tired', value: true }] }],
      bans: [{ of: 'build', when: 'tired' }],
    };
    given(rulesOn('B', fields)).then(state({ legalMoves: ['move a1 b1'] }));
  });

  it("refuses a banned move with the ban's message and card", () => {
    const bans = [{ of: 'step', whose: 'enemy', when: 'target == b1', message: 'Not there.' }];
    expect(
      start('B', { seat: 'white', bans }, { artemis: { seat: 'blue' } }).attempt('move a1 b1').refusal,
    ).toMatchObject({
      code: 'move-forbidden',
      detail: expect.stringMatching(/^Not there\./),
      fields: { module: 'rule:x' },
    });
  });

  it('lets a god forbid what a verb would do', () => {
    const actions = { raise: { on: 'emptySpaces', do: [{ build: 'space' }] } };
    given(rulesOn('B', { turn: [{ must: ['step', 'raise'] }], actions }, { limus: { seat: 'white' } }))
      .when('raise d4')
      .then(refused('move-forbidden'));
  });

  it('goes on with a worker that was forced after its step', () => {
    given(rulesOn('B', { triggers: [{ after: 'step', do: [{ force: 'worker', to: 'beyond(space, target)' }] }] }))
      .when('move a1 b1', 'build d1')
      .then(workersAt(['c1']));
  });

  it('is not stored if it breaks a promise of the card', () => {
    const ensures = { low: { description: 'It stays low.', holds: 'action != "step" || rise == 0' } };
    expect(() => start('B 1', { ensures }).play('move a1 b1')).toThrow('`low` of module `rule:x`');
  });
});

describe('the end', () => {
  const endings = [{ after: 'step', when: 'rise < 0', result: 'win', message: 'Down.' }];

  it("is told in the ending's words", () => {
    const { game, rules } = start('1B', { endings }).play('move a1 b2');
    expect(unstoredStateOf(game, rules).result).toMatchObject({ winners: ['blue'], cause: { text: 'Down.' } });
  });

  it('is vetoed by a god, if a step gave it', () => {
    given(rulesOn('1B', { endings }, { hera: { seat: 'white' } }))
      .when('move a1 b1')
      .then(toPlay('blue', 'build'));
  });

  it.each([
    ['at the end of a turn', TWO_BUILDS, ['build a1', 'pass']],
    ['in a walk with no end', { turn: [{ must: 'step' }, { may: 'step', times: 'any' }] }, ['move a2 a1']],
  ])('is a draw at the limit of plies, %s', (_, fields, moves) => {
    const late = start('B', fields).play('move a1 a2');
    late.game.ply = PLY_LIMIT - 1;
    expect(played(late, ...moves).game.result).toEqual({
      outcome: 'draw',
      reason: 'ply-limit',
      winners: [],
      score: null,
    });
  });
});

describe('a faulty card', () => {
  it.each([
    ['bans.0.when', 'did you mean `height`', { bans: [{ of: 'step', when: 'hieght(target) > 1' }] }],
    ['bans.0.of', 'calls this `step`', { bans: [{ of: 'move', when: true }] }],
    ['bans.0.when', 'Write `"step"`', { bans: [{ of: 'step', when: 'action == "move"' }] }],
    [
      'examples.0.moves.0',
      'played as `move a1 a2`',
      { turn: [{ must: 'step' }], examples: [{ moves: ['step a1 b2'], refused: true }] },
    ],
    [
      'examples.0.moves.0',
      "`mvoe` is none of this card's verbs: `move`, `build`, `dome` and `pass`",
      { turn: [{ must: 'step' }], examples: [{ moves: ['mvoe a1 b2'], refused: true }] },
    ],
    ['endings.0.when', '`after: step`', { endings: [{ when: 'rise < 0', result: 'win' }] }],
    ['actions.dig', 'No phase lists `dig`', { actions: { dig: { on: 'built' } } }],
    ['turn.1.must', 'did you mean `build`', { turn: [{ must: 'step' }, { must: 'biuld' }] }],
    ['turn', 'needs a phase with `must`', { turn: [{ may: 'step' }] }],
    ['turn.1.times', '`any` is for `may: step`', { turn: [{ must: 'step' }, { may: 'build', times: 'any' }] }],
    ['triggers.0.do', 'can only `remember`', { triggers: [{ after: 'turn', whose: 'enemy', do: [{ dome: 'c3' }] }] }],
    [
      'triggers.0.do.0.dome',
      'cannot draw on chance',
      { triggers: [{ after: 'turn', do: [{ dome: 'pick(rim, 1)' }] }] },
    ],
  ])('is refused at %s with "%s"', (path, text, fields) => {
    expect(problemsOf({ 'rule:x': card(fields) })).toMatchObject([
      { path: `rules.rule:x.${path}`, message: expect.stringContaining(text) },
    ]);
  });

  it('is too costly against a god whose turn has many states, and names it', () => {
    const bans = [{ of: 'step', whose: 'enemy', when: 'spaces.exists(s, distance(s, target) > 2 && height(s) == 3)' }];
    const against = (god) => problemsOf({ 'rule:x': card({ bans }), [god]: { seat: 'white' } });
    expect(against('artemis')).toEqual([]);
    expect(against('hermes')).toMatchObject([
      { code: 'too-costly', path: 'rules.rule:x.bans.0.when', message: expect.stringContaining('against `hermes`') },
    ]);
    for (const god of ['hermes', 'chaos'])
      expect(problemsOf({ 'rule:x': card({ bans }), 'god-draft': { pool: ['rule:x', 'pan', god] } })).toMatchObject([
        { code: 'too-costly', message: expect.stringContaining('against `hermes`') },
      ]);
  });

  it('is too costly if its turn alone has too many ways to go', () => {
    const turn = [{ must: 'step' }, { must: 'build', times: 6 }];
    expect(problemsOf({ 'rule:x': card({ turn }) })).toMatchObject([
      { code: 'too-costly', path: 'rules.rule:x.turn.1' },
    ]);
  });
});

it('lets only the worker that stepped build, wherever it and others are forced, in a fork too', () => {
  const forces = [
    { force: 'worker', to: 'a5' },
    { force: 'theirWorkers[0]', to: 'e5' },
  ];
  const rules = { 'rule:x': card({ triggers: [{ after: 'step', do: forces }] }) };
  const match = played(
    Match.start(catalogue, resolve(rules).value),
    'place a1',
    'place e1',
    'place c3',
    'place c4',
    'move a1 a2',
  );
  const { gameType, seats } = match.rules;
  const { position: before, memory } = match.game;
  const resumed = gameType.begin({
    position: gameType.view(before, seats, memory),
    next: 'blue',
    ...gameType.hiddenState(before),
  });
  for (const { choices } of [match, match.withState({ position: resumed, memory, turn: 'blue' })])
    expect(choices.toSorted()).toEqual(['build a4', 'build b4', 'build b5']);
});

it("refuses an example's expression that is too costly", () => {
  const holds = `${[...'abcde'].map((name) => `spaces.all(${name}, `).join('')}true)))))`;
  expect(problemsOf({ 'rule:x': card({ ...TWO_BUILDS, examples: [{ then: { holds } }] }) })).toMatchObject([
    { code: 'too-costly' },
  ]);
});

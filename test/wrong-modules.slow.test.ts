import { ALL_DIRECTIONS, discOf, HOLE, isCorner, reversi, reversiModule, squareAt } from '@outflank/reversi';
import { builtInVariants, Catalogue, checkVariant, Match, z } from '@outflank/rules';
import { build, buildsAround, god, moverOf, santorini, step } from '@outflank/santorini';
import { testKit } from '@outflank/testing';

// Modules that are wrong in ways that their authors might miss, and what a check says of each.

const ID = 'acme.rule';
const HEAD = { id: ID, version: 1, summary: 'A rule.' };
const plugin = (strategy, fields = {}) =>
  reversiModule({
    ...HEAD,
    parameters: z.strictObject({}),
    strategy: typeof strategy === 'function' ? (_, self) => strategy(self) : () => strategy,
    contract: {},
    ...fields,
  });
const card = (power, contract = {}) => god({ ...HEAD, power, contract });
const clause = (holds) => ({ id: 'acme.clause', description: 'It holds.', holds });
const always = clause(() => true);
const ban = (isBanned, fields) =>
  plugin(
    { forbids: ({ board }, { square }) => isBanned(square, board) },
    { contract: { Play: { requires: [clause(({ move, position }) => !isBanned(move, position.board))] } }, ...fields },
  );
const symmetric = { keepsSymmetry: true };
const waiving = (operation, id) => ({ contract: { [operation]: { waives: [id] } } });

const leaking = plugin({
  neighbour: ({ row, column }, [down, across]) => {
    const index = (row + down) * 8 + column + across;
    return index >= 0 && index < 64 ? squareAt(index >> 3, index & 7) : null;
  },
});
const noA1 = ban(({ name }) => name === 'a1', symmetric);
/** An action that swaps a disc of the mover's with an empty square. */
const jump = (isAllowed) => ({
  verb: 'jump',
  choices: ({ board, seat, placed }) =>
    board.squares
      .filter((from) => placed < 3 && board.get(from) === discOf(seat))
      .flatMap((from) =>
        board.squares.filter((to) => board.get(to) === '.' && isAllowed(from, to)).map((to) => [from, to]),
      ),
  effects: ({ seat }, { squares: [from, to] }) => [
    {
      set: [
        [from, '.'],
        [to, discOf(seat)],
      ],
    },
  ],
});
const distance = (a, b) => Math.hypot(a.row - b.row, a.column - b.column);
const holeAt = (square) => (turn) => ({ board: turn.board.set(square, HOLE), seat: turn.seat });

function check(module, rules = {}) {
  const catalogue = new Catalogue([reversi, santorini], [module]);
  const written = rules['god-draft'] ? rules : { [ID]: module.example ?? {}, ...rules };
  const found = checkVariant(catalogue, { gameType: module.gameType, rules: written }, builtInVariants(catalogue));
  return { ...found, catalogue };
}
const codes = (findings) => findings.map(({ code }) => code);

it.each([
  ['a line that leaks into the next row', leaking, 'broken-geometry', /from a\d leaks over the edge to h\d/],
  ['a ban on one corner that claims symmetry', noA1, 'not-symmetric', /`acme.rule` declares/],
  [
    'a count of the top row that claims symmetry',
    plugin(
      { count: ({ board, seat }) => board.squares.slice(0, 8).filter((at) => board.get(at) === discOf(seat)).length },
      { ...symmetric, ...waiving('End', 'each-disc-counts-one') },
    ),
    'not-symmetric',
    /another result/,
  ],
  [
    'a remembered column that claims symmetry',
    plugin(
      (self) => ({
        remembers: (_, { square }) => [self.remember(null, square.column)],
        forbids: ({ memory }, { square }) => self.recall(memory, null) === square.column,
      }),
      {
        ...symmetric,
        contract: {
          Play: { requires: [clause(({ memory, move }, _, self) => self.recall(memory, null) !== move.column)] },
        },
      },
    ),
    'not-symmetric',
    /in the diagonal|clockwise/,
  ],
  [
    'a missing direction that claims symmetry',
    plugin({ directions: ALL_DIRECTIONS.slice(1) }, symmetric),
    'not-symmetric',
    /On the board/,
  ],
  [
    'an action that only goes down the board and claims symmetry',
    plugin({ actions: [jump((from, to) => distance(from, to) === 2 && to.row > from.row)] }, symmetric),
    'not-symmetric',
    /`jump \w\d \w\d` is illegal/,
  ],
  [
    'a ban with no precondition',
    plugin({ forbids: ({ board }, { square }) => isCorner(board, square) }),
    'unlisted-move-accepted',
    /not listed/,
  ],
  [
    'a hole that is drawn outside the centre',
    plugin({ draw: holeAt('b2') }),
    'contract-violated',
    /`crosswise-start`: At the start, b2 is a hole, not empty\./,
  ],
])('refuses %s', (_, module, code, message) => {
  expect(check(module).problems).toMatchObject([{ code, message: expect.stringMatching(message) }]);
});

it('blames the asymmetric module among several, with moves that reach the difference', () => {
  const { problems, catalogue, variant } = check(noA1, { 'place-anywhere': {}, anti: {} });
  expect(problems).toMatchObject([{ code: 'not-symmetric', path: 'rules.acme.rule', moves: [] }]);
  expect(Match.start(catalogue, variant, problems[0]).choices).toContain('h1');
});

it('fails a leak and a false claim in the test kit', () => {
  expect(() => testKit(reversi, [leaking]).assertModule(leaking, {})).toThrow(/broken-geometry/);
  const slanted = plugin({ directions: ALL_DIRECTIONS.slice(1) }, symmetric);
  expect(() => testKit(reversi, [slanted]).assertModule(slanted, {})).toThrow(/not-symmetric/);
});

const secondBuild = {
  name: 'second-build',
  kind: 'build',
  need: 'optional',
  actions: (turn) => buildsAround(turn, moverOf(turn)),
};
const replacing = (operation, id) => ({ own: { [operation]: { ensuresInstead: { [id]: always } } } });

it.each([
  ['fixed squares with no clause', plugin({ fixed: [squareAt(2, 2)] }), ['no-clause'], /the slot `fixed`/],
  [
    'holes with a clause about something else',
    plugin({ holes: [squareAt(1, 1)] }, { contract: { Play: { ensures: [always] } } }),
    ['no-clause'],
    /the slot `holes`/,
  ],
  [
    'a bonus that decides every game, under a waiver',
    plugin({ bonus: ({ seat }) => (seat === 'white' ? 65 : 0) }, waiving('End', 'no-bonus')),
    ['no-clause', 'same-result'],
    /the slot `bonus`/,
  ],
  [
    'a win whose comparison is the wrong way round',
    plugin(
      { wins: ({ placed }) => placed < 20 },
      { contract: { Play: { ensuresInstead: { 'no-sudden-win': always } } } },
    ),
    ['no-clause', 'ends-early', 'same-result'],
    /the slot `wins`/,
  ],
  ['a card with no clause', card({ vetoes: () => false }), ['no-clause'], /the hook `vetoes`/],
  [
    'a card whose extra build has an empty clause',
    card({ plan: [step, build, secondBuild] }, replacing('Build', 'turn-ends')),
    ['no-clause'],
    /the hook `plan`/,
  ],
  [
    'a card that wins by any level step',
    card(
      { winsByStep: ({ rise }) => rise <= 0 },
      { own: { Step: { ensuresInstead: { 'only-climbing-wins': always } } } },
    ),
    ['no-clause', 'ends-early', 'same-result'],
    /the hook `winsByStep`/,
  ],
])('warns of %s', (_, module, expected, message) => {
  const { problems, warnings } = check(module);
  expect({ problems, warnings: codes(warnings) }).toEqual({ problems: [], warnings: expected });
  expect(warnings[0]).toMatchObject({ path: 'rules.acme.rule', message: expect.stringMatching(message) });
});

it('warns of an inherited plugin, and of an option that it cannot take', () => {
  const wrapping = plugin({
    neighbour: ({ row, column }, [down, across]) => squareAt((row + down + 8) % 8, (column + across + 8) % 8),
  });
  const { catalogue, variant } = check(wrapping);
  const child = { extends: 'parent', options: ['board-size', 'clock'] };
  expect(checkVariant(catalogue, child, new Map([['parent', variant]])).warnings).toMatchObject([
    { code: 'no-clause', path: 'rules.acme.rule' },
    { code: 'option-fails', message: expect.stringMatching(/`board-size`.*off a board of 6/) },
  ]);
});

it('warns of a drafted card at its draft', () => {
  const { warnings } = check(card({ vetoes: () => false }), { 'god-draft': { pool: ['pan', ID] } });
  expect(warnings).toMatchObject([
    { code: 'no-clause', path: 'rules.god-draft', message: expect.stringContaining(ID) },
  ]);
});

it.each([
  [
    'symmetric rules whose clauses the game supplies, with an action and with chance',
    plugin(
      {
        permits: ({ board }, square) => isCorner(board, square),
        prefers: [{ rank: (_, { flips }) => Math.min(flips.length, 2), message: 'Turn more.' }],
        forbids: (_, { flips }) => flips.length > 6 && 'Too many.',
        mayPass: ({ placed }) => placed === 9,
        actions: [jump((from, to) => distance(from, to) === 2)],
        flips: (_, __, lines) => lines.flatMap((line) => line.slice(0, 2)),
        flipTo: ({ seat }) => discOf(seat),
        triggers: [
          {
            after: 'placement',
            effects: ({ board, placed }, _, chance) =>
              placed === 5 ? [{ set: [[chance.pick(board.squares), HOLE]] }] : [],
          },
        ],
        endings: ({ placed }) => (placed === 20 ? [{ result: 'score' }] : []),
        history: ['passes'],
      },
      symmetric,
    ),
    { 'board-size': { rows: 6, columns: 6 } },
  ],
  [
    'a symmetric ban, from a drawn and lopsided start',
    ban((square, board) => isCorner(board, square), symmetric),
    { 'random-start': { discs: 8 }, holes: { squares: ['b1'] }, 'board-size': { rows: 5, columns: 6 } },
  ],
])('says nothing of %s', (_, module, rules) => {
  expect(check(module, rules)).toMatchObject({ problems: [], warnings: [] });
});

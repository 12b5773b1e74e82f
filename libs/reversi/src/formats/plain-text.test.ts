import { fileInMemory, formatsOf, playRecord, readGames, writeGame } from '@outflank/records';
import { builtInVariants, Catalogue, Chance, Match } from '@outflank/rules';
import fc from 'fast-check';
import { reversi } from '../reversi';

const catalogue = new Catalogue([reversi]);
const variants = builtInVariants(catalogue);
const formats = formatsOf(catalogue);
const IDS = ['transcript', 'save', 'position', 'obf'];

const fileOf = (text) => fileInMemory('a', Buffer.from(text));
const read = (text) => [...readGames(fileOf(text), formats)];
const only = (text) => {
  const games = read(text).filter(({ kind }) => kind !== 'warning');
  expect(games).toMatchObject([{ kind: 'game' }]);
  return games[0].record;
};
const outline = (text) => read(text).map(({ kind, game, line }) => `${kind} ${game} at ${line}`);
const play = (record) =>
  playRecord(record, {
    catalogue,
    revisionsOf: (name) => [variants.get(name)],
    batch: '',
    format: '',
    leaveOpen: true,
  });

function gameOf(variant, overrides = {}, plies = 5, seed = 1) {
  let match = Match.start(catalogue, variants.get(variant), { overrides, seed });
  const chance = new Chance(seed);
  while (match.game.turn && match.game.ply < plies) match = match.play(match.randomChoice(chance));
  const { rules, steps, game } = match;
  return { rules: rules.resolved, commands: steps.map(({ last }) => last), game, players: {}, playedOn: null };
}

const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;

describe('a transcript', () => {
  it.each([
    ...['f5d6c3', 'F5 D6, C3', '1. f5 d6 2. c3', '1. f5 d6\n2. c3', '1 f5 2 d6 3 c3', '5f6d3c', '"f5,d6,c3",,'],
    ...['B2 league, 2024\n\nf5d6c3\n', 'B2\nf5d6c3\n', '2024\n-----\nf5d6c3\n\n'],
  ])('is read from %j', (text) =>
    expect(only(text)).toEqual(expect.objectContaining({ rules: {}, moves: ['f5', 'd6', 'c3'] })),
  );

  it('has passes and a row 10', () => {
    expect(only('a10--b1PAc1 ps pass').moves).toEqual(['a10', 'pass', 'b1', 'pass', 'c1', 'pass', 'pass']);
  });

  it.each([
    ['e3', { 'starting-player': { seat: 'white' } }],
    ['g6e7', { 'board-size': { rows: 10, columns: 10 } }],
    ['e4d4', { 'board-size': { rows: 10, columns: 10 } }],
    ['e4e3', { 'board-size': { rows: 6, columns: 6 } }],
    ['e4', {}],
    ['f5f5', {}],
  ])('%s shows its start', (text, rules) => expect(only(text).rules).toEqual(rules));

  it('loses only the game with a bad line', () => {
    expect(outline('f?d6c3d3c4\n\nf5d6\nf5d6?c3\nd3\n')).toEqual([
      'fault 1 at 1',
      'game 2 at 3',
      'fault 3 at 4',
      'game 4 at 5',
    ]);
  });

  it('warns of a last line that stops early with no line end', () => {
    expect(outline('f5d6\nf5d6')).toEqual(['game 1 at 1', 'game 2 at 2', 'warning 2 at 2']);
    expect(outline('f5d6c5f6e7f4g5e6e3')).toEqual(['game 1 at 1']);
  });
});

describe('a save file', () => {
  it.each([
    ['as written', '#,1;@,1;\n#\n\n2\n1,1,@\n2,2,#\n'],
    ['with stale points', '#,0;@,1;\n#\n\n2\n1,1,@\n2,2,#'],
    ['with no seats', '\n#\n\n2\n2,2,#\n1,1,@\n'],
    ['with a title, spaces and padding', '# My game\n\n#,1;\n #,,\n\n2,,\n1, 1, @\n\n2,2,#\n\n'],
  ])('is read %s', (_, text) => {
    expect(read(text)).toHaveLength(1);
    expect(only(text).rules).toEqual({
      'start-position': { board: ['O.', '.X'] },
      'starting-player': { seat: 'white' },
    });
  });

  it('gives its names and its winner', () => {
    const record = only('#,Ada, Countess,2;@,Bo,2;\n@\n@,Bo,2;\n8\n4,4,@\n4,5,#\n5,4,#\n5,5,@\n');
    expect([record.rules, record.players]).toEqual([{}, { black: 'Ada, Countess', white: 'Bo' }]);
    expect(play(record).played.game.result).toMatchObject({ winners: ['white'], reason: 'recorded' });
  });

  it('is reported wherever it is cut off', () => {
    const { text } = writeGame(gameOf('standard'), 'save', catalogue);
    for (let end = 4; end < text.length - 1; end++) expect(read(text.slice(0, end)).at(-1).kind).not.toBe('game');
  });
});

it('reads positions under titles, and loses only a bad one', () => {
  expect(only('[Go]\nPuzzle [1]\n\n[x o/\n . _]\n').rules['start-position'].board).toEqual(['XO', '._']);
  expect(outline('[XO.]\nTwo\n[X O/\n .]\n[X O/\n[X O/\n . .]')).toEqual([
    'game 1 at 1',
    'fault 2 at 3',
    'fault 3 at 5',
    'game 4 at 6',
  ]);
});

it('reads OBF under a title, and loses only a bad line', () => {
  const text = `Endgames\n${'-'.repeat(70)}\n${START.toLowerCase()} o; E3:+0;\n% note\n${START.slice(1)} X;\n${START} X`;
  expect(outline(text)).toEqual(['game 1 at 3', 'fault 2 at 5', 'game 3 at 6', 'warning 3 at 6']);
  expect(read(text)[0].record.rules).toEqual({ 'starting-player': { seat: 'white' } });
});

it.each(
  [
    ['#,1;\n#\n\n2\n3,1,@\n', 5, 'off a board of 2 by 2'],
    ['#,1;\n#\n\n2\n1,1,@\n1,1,#\n', 6, 'already has a disc'],
    ['#,1;\n#\n\n2\n1,1', 5, 'where a disc is due'],
    ['#,1;\n#\n\n99999999', 4, "where the board's size is due"],
    ['#,1;\n\n2\n1,1,@', 4, 'who played last'],
    ['[X O/\n X/\n O O]', 1, 'Row 2'],
    ['[X O/\n X', 1, 'cut off'],
    ['f5d6c', 1, 'cut off'],
    [`${START} X;\n${START.slice(0, 20)}`, 2, 'cut off'],
    [`f5d6\n${'a1'.repeat(6000)}\n`, 2, 'at most 5,000 moves'],
  ].map(([text, ...rest]) => [text.slice(0, 30), text, ...rest]),
)('refuses %j', (_, text, line, message) => {
  expect(read(text).at(-1)).toMatchObject({ kind: 'fault', line, message: expect.stringContaining(message) });
});

it.each([
  ['PGN', 'F5\n[Event "x"]\n1. f5 d6\n2. c3 d3\n3. c4 f4\n'],
  ['GGF', 'f5d6\n(;GM[Othello]B[f5];)\n'],
  ['SGF', 'D3\n(;GM[2];B[fe])\n'],
  ['JSON', '[\n{"moves":\n"f5d6c3d3"}\n]'],
  [
    'a README',
    '# Games\n\nOne is\n\n    f5d6c3d3\n\nand a board is\n\n    [. X/O .]\n\nThat is all.\n- [x]\nThanks.\n',
  ],
  ['a README that ends in an example', '# Games\n\n```\nf5d6c3d3\nf5f6\n```\n'],
  ['a list in YAML', 'openings:\n  - f5d6c3d3c4\n  - f5f6e6f4\n'],
  ['a table of seats', 'id,seat\n1,A1\n2,D3\n3,B7\n4,C2\n5,H8\n6,A2\n'],
  ['a table of numbers', 'x,y,z\n1,2,3\n4,5,6\n'],
])('takes %s for none of these', (_, text) => {
  const sample = { text, bytes: Buffer.from(text), size: text.length };
  expect(formats.filter((format) => IDS.includes(format.id) && format.find(sample) !== null)).toEqual([]);
});

it.each([
  ['position', gameOf('hexagon'), 'the rule `hexagon`'],
  ['transcript', gameOf('teams'), 'the rule `teams`'],
  ['save', gameOf('torus'), 'the rule `torus`'],
  ['position', gameOf('anti'), 'the rule `anti`'],
  ['transcript', gameOf('standard', { komi: { points: 2 } }), 'the rule `komi`'],
  ['transcript', gameOf('octagon'), 'a start that the moves do not show'],
  ['transcript', gameOf('standard', {}, 0), 'a game with no moves'],
  ['save', gameOf('octagon'), 'holes'],
  ['obf', gameOf('mini'), 'a board that is not 8 by 8'],
])('%s refuses a game that it cannot hold, and names json', (id, game, what) => {
  const message = expect.stringContaining(`The format ${id} cannot hold ${what}. Use json`);
  expect(writeGame(game, id, catalogue)).toEqual({ ok: false, code: 'format-cannot-hold', message });
});

it('names the choices for a format that is unknown or only read', () => {
  for (const id of ['xls', 'wthor'])
    expect(writeGame(gameOf('mini'), id, catalogue)).toMatchObject({
      code: 'unknown-format',
      message: expect.stringContaining('obf'),
    });
});

describe.each(IDS)('%s', (id) => {
  const games = fc
    .tuple(
      fc.constantFrom(...(id === 'obf' ? ['standard'] : ['standard', 'mini', 'grand'])),
      fc.constantFrom({}, { 'starting-player': { seat: 'white' } }),
      fc.integer({ min: 2, max: 70 }),
      fc.nat(),
    )
    .map((choices) => gameOf(...choices));

  it('reads back what it wrote', () => {
    const check = (written) => {
      const { text } = writeGame(written, id, catalogue);
      expect(read(text)).toMatchObject([{ kind: 'game', format: id }]);
      const { played } = play(only(text));
      expect(played.game.position.board).toEqual(written.game.position.board);
      // A transcript leaves out a last pass, and a position the turn.
      const keepsTurn = id !== 'position' && written.commands.at(-1).type !== 'Pass';
      expect(keepsTurn ? played.game.turn : written.game.turn).toBe(written.game.turn);
    };
    fc.assert(fc.property(games, check), { seed: 6, numRuns: 25 });
  });

  it('answers damage with entries, and never throws', () => {
    const { text } = writeGame(gameOf('standard', {}, 12), id, catalogue);
    const scraps = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...'[]/,;#@\n0_R', 'z99', 'a0', '--'),
    );
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(9), scraps), { minLength: 1, maxLength: 4 });
    const check = (each) => {
      const damaged = each.reduce((all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut), text);
      const entries = read(damaged);
      expect(entries).not.toEqual([]);
      for (const { record } of entries) if (record) play(record);
    };
    fc.assert(fc.property(edits, check), { seed: 6, numRuns: 300 });
  });
});

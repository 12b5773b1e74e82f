import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesIn, imported, recordsIn, WIPEOUT } from '../../../test/notations';

const sample = (name) => readFileSync(join(__dirname, '../../../test/reported', name), 'utf8');
const movesIn = (text) => recordsIn(text).map(({ moves }) => moves.filter((move) => move !== 'pass').join(''));
const outline = (text) => entriesIn(text).map(({ kind, game, line }) => `${kind} ${game} at ${line}`);

/** Played out, and won by White with 27-37. */
const WHOLE = /Moves: (\w+)/.exec(sample('shared-from-phone.txt'))[1];
const EARLY = WHOLE.slice(0, 40);
const filled = (text) => `${text.replaceAll('WHOLE', WHOLE).replaceAll('EARLY', EARLY)}\n`;

describe('the reported files', () => {
  it('have a wrapped list that is one game', () => {
    const { games, faults, warnings } = imported(sample('wrapped-numbered.txt'));
    expect([games.map(({ game }) => game.result.reason), faults, warnings]).toEqual([['no-moves'], [], []]);
  });

  it('have full-width moves', () =>
    expect(movesIn(sample('full-width.txt'))).toEqual([expect.stringMatching(/^c4e3.{114}a1$/)]));

  it("have Logistello's movers and margins", () => {
    const [one, two] = recordsIn(sample('signed-moves.gam'));
    expect(one.movers.slice(-3)).toEqual(['white', 'black', 'black']);
    expect([one.result.score, two.result.score]).toEqual([
      { black: 37, white: 27 },
      { black: 36, white: 28 },
    ]);
    expect(imported(sample('signed-moves.gam'))).toMatchObject({ faults: [], warnings: [] });
    expect(imported('+f5-d6-c3\n').faults).toEqual([expect.stringContaining("It is black's turn")]);
  });

  it("have a phone's header and footer, which stay with their own game", () => {
    const text = sample('shared-from-phone.txt');
    expect(recordsIn(text + text.replace('Mira', 'Ida').replace('9 April', '1 May'))).toMatchObject([
      { players: { black: 'Mira', white: 'Osk' }, playedOn: '2025-04-09', result: { score: { black: 27, white: 37 } } },
      { players: { black: 'Ida', white: 'Osk' }, playedOn: '2025-05-01' },
    ]);
  });
});

describe('lines', () => {
  it.each([
    ...['f5\nd6\nc3\nd3', 'f5 d6\nc3 d3', '1. f5\nd6 2.\nc3 d3', 'f5d\n6c3d\n3', 'f5\n\nd6\n\nc3\n\nd3'],
    ...['1 f5\nd6 2\nc3 d3', '1,f5\n2,d6\n3,c3\n4,d3', '5f6\nd3c3d', '+f5-\nd6+c3\n-d3', 'Moves: f5 d6\nc3 d3'],
    ...['Black: f5\nWhite: d6\nBlack: c3\nWhite: d3', '1. Black plays f5\n\n1. White plays d6\n\n2. B c3\n\n2. W d3'],
    ...['B:f5 W:d6 B:c3 W:d3', '●f5 ○d6\n●c3 ○d3', '1,black,f5\n2,white,d6\n3,black,c3\n4,white,d3'],
    ...[
      'Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3',
      'Moves 1-2: f5 d6\nMoves 3-4: c3 d3',
      '- f5\n- d6\n- c3\n- d3',
    ],
    ...['| 1 | f5 | d6 |\n| 2 | c3 | d3 |', "['f5', 'd6', 'c3', 'd3']", 'f5 -> d6 -> c3 -> d3.', 'f5/d6/c3/d3'],
    ...['1 | f5 | d6\n2 | c3 | d3', 'Black -> f5 (4-1)\nWhite -> d6 (3-3)\nBlack -> c3 (5-2)\nWhite -> d3 (4-4)'],
  ])('are one game in %j', (text) => {
    expect(outline(`${text}\n`)).toEqual(['game 1 at 1']);
    expect(movesIn(text)).toEqual(['f5d6c3d3']);
  });

  it.each(['f5\nd3\nc4\ne6', 'f5d6\nf5d6c3\nf5d6c3d3', 'f5d6\nc4e3\nd3c5', 'f5d6\n\nc4e3', '1. f5d6c3\n2. c4e3f4'])(
    'are a game each in %j',
    (text) => {
      const lines = text.split(/\n+/).map((line) => line.replace(/^\d\. /, ''));
      expect(entriesIn(`${text}\n`).map(({ record }) => record.moves.join(''))).toEqual(lines);
    },
  );

  it('are read as they stand below a title of one letter, or above a short opening', () => {
    expect(movesIn('A\n5f6d3c\n')).toEqual(['f5d6c3']);
    expect(movesIn(filled('EARLY\nf5f4'))).toEqual([EARLY, 'f5f4']);
  });

  it('that are legal both ways bring a warning with the fix', () => {
    expect(entriesIn('e6f6\nc4e3\n')).toMatchObject([
      { kind: 'game' },
      { kind: 'game' },
      { kind: 'warning', line: 2, message: expect.stringContaining('write it on one line') },
    ]);
    expect(entriesIn('f5d6c3\nd3\n')).toMatchObject([
      { record: { moves: ['f5', 'd6', 'c3', 'd3'] } },
      { kind: 'warning', line: 2, message: expect.stringContaining('put a blank line') },
    ]);
  });

  it.each([
    ['f5 d6 c3\nd3 c? f4\nc5 b3', 2],
    ['f5 d6 c3\nand then\nd3 c4 f4', 2],
    ['f5 d6 c3 1-0\nd3 c4 f4', 1],
    ['f5\nd6\nc3\nd?', 4],
    ['f5\nd6\nc3\n33', 4],
    ['Black: f5\nWhite: d6\nBlack: c3\nWhite: d?', 4],
    ['1. d3 e3 2. f2 oops 3.\nc2', 1],
    ['g6 g5 h4 f7 e\n8 e7 d5 f8 d8\n oops f4 g4 d\n7 f3', 3],
    ['f5 d6 c3\nNote: d3 c4 f4', 2],
  ])('are rejected whole in %j', (text, line) => expect(outline(`${text}\n`)).toEqual([`fault 1 at ${line}`]));

  it.each(['f5 d6 c3\nd3 a1 f4\nc5 b3', 'f5 d6\nc3 d3\nf5', 'f5\nd3\nc3\nd3\nc4\nf4', 'z9\nd6\nc4\nd3\nc3'])(
    'with an illegal move store nothing in %j',
    (text) => {
      const [faults, warnings] = [[expect.stringContaining('not legal')], [expect.stringContaining('as one game')]];
      expect(imported(`${text}\n`)).toEqual({ games: [], faults, warnings });
    },
  );

  it('with a wrong colour, or with a move missing from the opening, store nothing', () => {
    expect(imported('Black: f5\nWhite: d6\nWhite: c3\n').faults).toEqual([expect.stringContaining("black's turn")]);
    expect(imported(`${'d3c5c6f5d6c4c3e6f4b2'.match(/../g).join('\n')}\n`).games).toEqual([]);
  });

  it.each(['White passes', 'White has no legal move.'])('may have %j for a pass', (words) => {
    const moves = /^\S+/.exec(sample('signed-moves.gam'))[0].match(/[a-h]\d/g);
    const text = `${moves.toSpliced(-1, 0, words).join('\n')}\n`;
    expect(imported(text)).toMatchObject({ games: [{}], faults: [], warnings: [] });
  });

  it('before one that is too long are kept', () => {
    expect(outline(`f5d6\nf5f6\nf5f4\n${'f5d6\n'.repeat(2)}${'z'.repeat(100_001)}\n`).slice(0, 3)).toEqual([
      'game 1 at 1',
      'game 2 at 2',
      'game 3 at 3',
    ]);
  });
});

describe('text beside the moves', () => {
  it.each([
    ...[
      'WHOLE 27-37',
      'WHOLE (27:37)',
      'WHOLE\n27 - 37',
      'WHOLE -10',
      'WHOLE 0-1',
      'WHOLE White wins',
      'WHOLE nice game',
    ],
    ...['Transcript: WHOLE', '棋譜：WHOLE', 'Züge:\nWHOLE\nApp\nhttps://example.org\nTschüss', 'Mira vs Osk: WHOLE'],
    ...['WHOLE Bo vs Mira', 'WHOLE\nBo vs Cy', 'WHOLE\nX: 27 O: 37'],
    ...['123456 WHOLE', '#12 WHOLE', 'g1 WHOLE', 'Game 1: WHOLE', '2024-03-01 12:30 WHOLE', 'Opening: f5f6\nWHOLE'],
  ])('is passed over in %j', (text) => {
    expect(movesIn(filled(text))).toEqual([WHOLE]);
    expect(imported(filled(text))).toMatchObject({ faults: [], warnings: [] });
  });

  it.each(['f5-d6-c3', 'f5 - d6 - c3', 'f5→d6→c3', '１．ｆ５　ｄ６　２．ｃ３', 'Ｆ５、Ｄ６、Ｃ３', 'Tiger: f5d6c3'])(
    'parts the moves in %j',
    (text) => expect(movesIn(text)).toEqual(['f5d6c3']),
  );

  it.each([
    ['EARLY 1-0', { winner: 'black', score: null }],
    ['EARLY\n1/2-1/2', { winner: null }],
    ['EARLY 24:40', { winner: 'white', score: { black: 24, white: 40 } }],
    ['EARLY\nWhite resigned', { winner: 'black', reason: 'resigned' }],
    ['Result: W+R\nEARLY', { winner: 'white', reason: 'resigned' }],
    ['Osk (W) 40-24 (B) Mira\nEARLY', { winner: 'white', score: { black: 24, white: 40 } }],
    ['EARLY\nWhite wins 40-24', { winner: 'white', score: null }],
    ['EARLY\nWinner: White', { winner: 'white' }],
    ['Black: Mira\nWhite: Osk\nWinner: Osk\nEARLY', { winner: 'white' }],
    ['White: Osk\nBlack: Mira\nEARLY\nScore: White: 40, Black: 24', { winner: 'white' }],
    ['EARLY 0-1 (resigned)', { winner: 'white', reason: 'resigned' }],
    ['EARLY: -04 10', { winner: 'white', score: { black: 30, white: 34 } }],
  ])('is the result in %j', (text, result) => expect(entriesIn(filled(text))).toMatchObject([{ record: { result } }]));

  it.each([
    ['EARLY +4', 'evaluation'],
    ['EARLY 14-10', 'no final score'],
    ['White: Osk\nBlack: Mira\nEARLY 1-0', 'White first'],
    ['Osk (W) vs Mira (B)\nResult: 37-27\nWHOLE', 'White first'],
    ['Playing as: White\nScore: 40-24\nEARLY', 'White first'],
    ['EARLY Tiger', 'no result'],
    ['WHOLE\n12:10', 'a time'],
  ])('is no result in %j', (text, words) => {
    const warning = { kind: 'warning', message: expect.stringContaining(words) };
    expect(entriesIn(filled(text))).toMatchObject([{ record: { result: null } }, warning]);
  });

  it.each([
    ...['EARLY xx', 'EARLY oops', 'EARLY 7', 'EARLY c? Black wins', 'f5-d6-4', 'f5d6с3', 'f5 d6 then c3 d3'],
    ...['WHOLE 37-27', 'EARLY 1-0\nWhite wins', `f?${WHOLE.slice(2)}`],
  ])('rejects the game in %j', (text) => {
    expect(imported(filled(text))).toMatchObject({ games: [], faults: [expect.not.stringContaining('formats')] });
  });

  it('gives names only beside a colour', () => {
    const text = 'Black: Mira (1500), White: D3\nWHOLE\n\n黒：山田\n白：佐藤\nWHOLE\n\nMira 27-37 Osk\nWHOLE';
    expect(recordsIn(filled(text)).map(({ players }) => players)).toEqual([
      { black: 'Mira', white: 'D3' },
      { black: '山田', white: '佐藤' },
      {},
    ]);
  });

  it.each(['Black: Mira vs White: Osk', 'Black: Mira 27\nWhite: Osk 37', '●: Mira\n○: Osk'])(
    'gives bare names in %j',
    (text) => expect(recordsIn(filled(`${text}\nWHOLE`))[0].players).toEqual({ black: 'Mira', white: 'Osk' }),
  );

  it('gives a name that looks like a move', () => {
    expect(recordsIn(filled('Black: D3\nWhite: Osk\nWHOLE'))).toMatchObject([{ players: { black: 'D3' } }]);
  });

  it.each(['64-0\nEARLY\n0-64\nEARLY', 'EARLY\n\n0-64\nEARLY'])('gives no game the next one’s score in %j', (text) =>
    expect(recordsIn(filled(text))).toMatchObject([{ result: null }, { result: null }]),
  );

  it('leaves out a name that could be of either game', () => {
    expect(entriesIn(filled('Our games\nWHOLE\n\nBlack: Osk\nWHOLE')).map((entry) => entry.record?.players)).toEqual([
      {},
      undefined,
      {},
    ]);
  });

  it('gives no date to bare moves, which would change their key', () => {
    expect(entriesIn(filled('Date: 2024-03-01\nWHOLE'))).toMatchObject([
      { record: { playedOn: null } },
      { kind: 'warning' },
    ]);
  });

  it('keeps a played-out game that is followed by passes', () => {
    expect(imported(`${WIPEOUT.join(' ')}\n-- --\n`)).toMatchObject({ games: [{}], faults: [], warnings: [] });
  });

  it.each([
    '# Games\n\nFor example: WHOLE',
    '# Tool\n\nIt reads games.\n\nMoves: WHOLE\n\nThat is all.',
    'The game WHOLE is a long one.',
    'Run it with WHOLE',
    'This tool reads game files.\nYou can try it with this game:\nWHOLE\nIt prints the final board.\nThen it exits.\nThanks',
    'const moves = "WHOLE";\nrun(moves);',
  ])('makes no game file of %j', (text) => expect(entriesIn(filled(text))).toMatchObject([{ kind: 'unknown' }]));
});

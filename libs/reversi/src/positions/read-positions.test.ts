import { Chance } from '@outflank/rules';
import fc from 'fast-check';
import { entriesIn, imported, recordsIn } from '../../test/notations';
import { Position } from '../board/position';
import { makePosition } from '../board/position-text';
import { opposite, recordRules } from '../formats/settings';
import { holdsBoards } from './find-boards';
import { lastPositionsIn } from './last-positions';

const read = (text) => [...lastPositionsIn({ chunks: () => [Buffer.from(text)] })];
const outline = (text) => read(text).map(({ kind, line, toMove }) => `${toMove ?? kind} at ${line}`);

const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
const ROWS = START.match(/.{8}/g);
const BRACKETS = makePosition(Position.start());
const LINE = `${START} O; E3:+0; F4:-2;`;
const scores = [
  { move: 'e3', score: 0 },
  { move: 'f4', score: -2 },
];
const SCORED = { kind: 'position', board: Position.start(), toMove: 'white', scores, movesPlayed: 0 };

describe('OBF', () => {
  it.each([
    ['as it is usually written', LINE],
    ['in lower case', LINE.toLowerCase()],
    ['with no spaces', LINE.replaceAll(' ', '')],
    ['with no semicolons', LINE.replaceAll(';', '')],
    ['with tabs and no-break spaces', `\t${START}\u00a0O ;\tE3 : +0 ; F4:\u22122 `],
    ['with its rows set apart', LINE.replace(START, ROWS.join(' '))],
    ['with stars and dots', LINE.replace(START, START.replaceAll('X', '*').replaceAll('-', '.'))],
    ['with drawn discs', LINE.replace(START, START.replaceAll('X', '●').replaceAll('O', '○').replaceAll('-', '・'))],
    ['in full width', LINE.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))],
    ['with a byte order mark and a comment', `\ufeff${LINE} % the start\r\n\x1a`],
  ])('is read %s', (_, text) => {
    expect(read(text)).toEqual([{ line: 1, ...SCORED }]);
  });

  it('counts blank lines and comments, under any line ends', () => {
    expect(read(`% two\r\n\r${START} X\n\n${START} X; PS:-4`)).toMatchObject([
      { line: 3, toMove: 'black', scores: [] },
      { line: 5, scores: [{ move: 'pass', score: -4 }] },
    ]);
  });

  it('has no titles between its lines', () => {
    expect(outline(`${LINE}\nnot a board\n${LINE}\n`)).toEqual(['white at 1', 'fault at 2', 'white at 3']);
  });
});

it.each([
  [`${START.slice(1)} X;`, /63 squares/],
  [`${START.slice(1)} X\nBlack`, /63 squares/],
  [`${START.slice(1)} Black`, /63 squares/],
  [`${START.slice(1)} X b2`, /63 squares/],
  [`${START}- X;`, /65 squares/],
  [`${START}O X;`, /65 squares/],
  [`${START.slice(0, 37)}`, /37 squares/],
  [`${START} Z;`, /not `Z`/],
  [`0${START.slice(1)} X;`, /has `0`/],
  [`\u2014${START.slice(2)} X;`, /word processor/],
  [`b${START.slice(1)} X;`, /mixes X and O with b and w/],
  [`_${START.slice(1)} X;`, /If `_` is a hole/],
  [`${START} X; I9:+2;`, /`I9:\+2` is not a move/],
  [`${START} X; F5:`, /`F5:` is not a move/],
  [`${START} X; F5 +2;`, /`F5 \+2` is not a move/],
  [`${START} X; F5:+0;\nF5D6`, /both scored moves and moves/],
  [`${START} X; f5d6?c3`, /`\?c3` where a move is due/],
  [`${START} X best is f5`, /neither moves nor/],
  [`${START} X\nthen f5 d6`, /where a move is due/],
  [`${START} X f5f5`, /Move 2 after the board, `f5`, is not legal for white/],
  [`${START} X F5 +2`, /`F5 \+2` is not a move/],
  [`${START} X 56 64 33 34`, /moves as numbers/],
  [`${START} X;${START} O;`, /a line of its own/],
  [`QQ${START.slice(2)} X`, /has `Q`/],
  [`${START} X\nWhite`, /both Black and White/],
  [`${ROWS.slice(1).join('\n')}\nX`, /7 rows of 8/],
  [`--------\n${ROWS.join('\n')}\nX`, /9 rows of 8/],
  [`${ROWS.with(2, '-------').join('\n')}\nX`, /Row 3 has 7/],
  [ROWS.map((row, index) => `${8 - index} ${row}`).join('\n'), /numbered from 1 at the top/],
  [`BO[8 ${START}]`, /and then \* or O/],
  ['X'.repeat(5000), /at most 2000/],
])('says what is wrong with bad position %#, and reads on', (bad, message) => {
  expect(read(`${bad}\n${LINE}\n`)).toEqual([
    { kind: 'fault', line: expect.any(Number), message: expect.stringMatching(message) },
    { ...SCORED, line: bad.split('\n').length + 1 },
  ]);
});

it.each([
  [`${START}\n`, ['position at 1']],
  [`${BRACKETS}\nWhite wins\n`, ['position at 1']],
  [`White to move\n${START}\nBlack to move\n${START}\n`, ['white at 2', 'black at 4']],
  [
    `No. 1: White to play\n${START}\nNo. 2\n${START}\nNo. 3: Black to play\n${START}\n`,
    ['white at 2', 'position at 4', 'black at 6'],
  ],
  [`${START}\nWhite\nBlack to play in the game\n${START}\nBlack\nOne more\n`, ['white at 1', 'black at 4']],
  [`one;${START};w;From the club\n`, ['white at 1']],
  [`${START}\nO\nB2 league\n`, ['white at 1', 'warning at 3']],
  [`E3\n${START} O\nF4\n${START} O\n`, ['white at 2', 'white at 4']],
  [`${START} White wins\n${START} B. Jones\n`, ['position at 1', 'fault at 2']],
  [`${START} X\n${START.slice(24, 36)}\n`, ['black at 1', 'fault at 2']],
  [`BO[8 ${START} O]W[E3//0.1]B[F3]\n`, ['white at 1']],
  [`${START} e3\n`, ['black at 1']],
  [`${'*'.repeat(64)}\nPuzzles\n${'-'.repeat(64)}\n${START} O\n`, ['white at 4']],
])('finds the side to move in %j', (text, expected) => expect(outline(text)).toEqual(expected));

it('imports a board in brackets with Black to move, but no other board without its side', () => {
  expect(entriesIn(`${BRACKETS}\n`)).toMatchObject([{ format: 'position', record: { rules: {} } }]);
  expect(imported(`${START}\n`).faults).toEqual([expect.stringContaining('side to move')]);
});

it('tells a wrapped list from the games that Edax writes without a board', () => {
  const text = `f5d6c3d3c4\n${START} O;e3f3\nf4d3c3\nF5F6E6F4\n${START} O;\n`;
  expect(recordsIn(text).map(({ moves }) => moves.join(''))).toEqual(['f5d6c3d3c4', 'e3f3f4d3c3', 'f5f6e6f4', '']);
});

it.each([`(;GM[Othello]BO[8 ${START} O]W[e3];)`, `(;GM[Othello]\nBO[8 ${START} O]\nW[e3];)`])(
  'leaves %j to GGF',
  (text) => {
    expect(holdsBoards({ chunks: () => [Buffer.from(text)] })).toBe(false);
    expect(entriesIn(text)).toMatchObject([{ format: 'ggf', record: { moves: ['e3'] } }]);
  },
);

it('takes a diagram under a game for a picture of it', () => {
  const text = `f5d6c3d3c4\nf5f6e6f4\n${ROWS.join('\n')}\n`;
  expect(entriesIn(text).map(({ format }) => format)).not.toContain('obf');
});

describe('a random position', () => {
  const ALPHABETS = ['XO-', 'XO.', '*O-', 'xo_', 'bw.', 'BW-'];
  const pick = (toMove, black, white) => (toMove === 'black' ? black : white);
  const rowsOf = ({ board, alphabet }) =>
    board.toRows().map((row) => row.replace(/./g, (cell) => alphabet['XO.'.indexOf(cell)]));
  const run = (at) => rowsOf(at).join('');
  const letter = ({ toMove, alphabet }) => pick(toMove, alphabet[0], alphabet[1]);
  const word = ({ toMove }) => pick(toMove, 'Black', 'White');
  const ggs = (at) =>
    `BO[${at.board.rows} ${rowsOf({ ...at, alphabet: '*O-' }).join(' ')} ${pick(at.toMove, '*', 'O')}]`;
  const FORMS = [
    (at) => `${run(at)} ${letter(at)}`,
    (at) => `${run(at)}${at.board.rows === 8 ? '' : ' '}${letter(at)}`,
    (at) => `${run(at)};${letter(at)};`,
    (at) => `${run(at)} ${word(at)}`,
    (at) => `${run(at)}\n${letter(at)}`,
    (at) => `${run(at)}\n${word(at)}\nClub problem 4`,
    (at) => `${run(at)}\n\n${word(at)} to move`,
    (at) => `${[...run(at)].join(' ')} ${letter(at)}`,
    (at) => `${rowsOf(at).join(' ')} ${letter(at)}`,
    (at) => `${rowsOf(at).join('\n')}\n${word(at)}`,
    (at) => `${rowsOf(at).join('\n')} ${letter(at)}`,
    (at) =>
      rowsOf(at)
        .map((row, index) => `${index + 1} ${[...row].join(' ')} ${index + 1}`)
        .map((row, index) => (index === 1 ? `${row} ${pick(at.toMove, '*', 'O')} to move` : row))
        .join('\n'),
    ggs,
    (at) => `${makePosition(at.board)}\n${word(at)} to move`,
    (at) => `${makePosition(at.board)} ${letter(at)}`,
  ];

  /** A random game's position after some moves, the next few moves, and the position after those. */
  function positionsOf([seed, side, plies, more]) {
    const chance = new Chance(seed);
    const all = [{ board: Position.start({ rows: side, columns: side }), toMove: 'black' }];
    while (all.length <= plies + more) {
      const { board, toMove } = all.at(-1);
      const mover = [toMove, opposite(toMove)].find((each) => board.moves(each).length > 0);
      if (!mover) break;
      const square = chance.pick(board.moves(mover));
      all.push({ board: board.play(square, mover), toMove: opposite(mover), move: square.name });
    }
    const [{ board, toMove }, ...later] = all.slice(Math.max(0, all.length - 1 - more));
    return { board, toMove, moves: later.map(({ move }) => move), last: all.at(-1) };
  }
  const games = fc.tuple(fc.nat(), fc.constantFrom(8, 8, 8, 6, 10), fc.nat(60), fc.nat(6)).map(positionsOf);
  const styles = fc.tuple(
    fc.constantFrom(...ALPHABETS),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', 'Puzzles\n\n'),
  );

  it('is read back from every form, alone and among others', () => {
    const check = ({ board, toMove }, [alphabet, lineEnd, title]) => {
      const texts = FORMS.map((form) => `${form({ board, toMove, alphabet })}\n`.replaceAll('\n', lineEnd));
      const record = { ...recordRules({ start: board, first: toMove }), moves: [] };
      for (const text of texts) {
        expect(read(title + text)).toMatchObject([{ board: { cells: board.cells }, toMove }]);
        expect(entriesIn(title + text)).toMatchObject([{ record }]);
      }
      expect(read(texts.join(lineEnd))).toMatchObject(texts.map(() => ({ board: { cells: board.cells }, toMove })));
    };
    fc.assert(fc.property(games, styles, check), { seed: 10, numRuns: 10 });
  });

  it('is played on by the moves after it', () => {
    const joints = fc.tuple(fc.constantFrom(';', ' ', '\n', '\nMoves: '), fc.constantFrom('', ' ', '\n'), fc.boolean());
    const check = ({ board, toMove, moves, last }, [alphabet], [joint, gap, isUpper]) => {
      fc.pre(moves.length > 0);
      const list = isUpper ? moves.join(gap).toUpperCase() : moves.join(gap);
      for (const form of FORMS) {
        const written = form({ board, toMove, alphabet });
        const text = `${written}${/\d$/.test(written) && !joint.includes('\n') ? '\n' : joint}${list}\n`;
        expect(read(text)).toMatchObject([{ board: { cells: last.board.cells }, toMove: last.toMove }]);
        expect(entriesIn(text)).toMatchObject([{ record: { ...recordRules({ start: board, first: toMove }), moves } }]);
      }
    };
    fc.assert(fc.property(games, styles, joints, check), { seed: 10, numRuns: 10 });
  });
});

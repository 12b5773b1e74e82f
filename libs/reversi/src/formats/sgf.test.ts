import { LIMITS } from '@outflank/records';
import { entriesIn, faultAt, gameAt, imported, recordsIn, WIPEOUT } from '../../test/notations';

const MOVES = WIPEOUT.map((move, index) => `;${'BW'[index % 2]}[${move}]`).join('');
const game = (properties = '', moves = MOVES) => `(;GM[2]${properties}${moves})`;

it('reads the metadata, with its escapes', () => {
  expect(
    recordsIn(game('PB[A\\]d\\\na]PW[Bo]BR[1500]WR[3d]EV[Open]PC[Club]DT[2025-01-30]C[(;GM[2\\])]')),
  ).toMatchObject([
    { players: { black: 'A]da', white: 'Bo' }, ratings: { black: 1500 }, tournament: 'Open', playedOn: '2025-01-30' },
  ]);
});

it('follows the main line, from a move in the root', () => {
  expect(recordsIn(game('B[cd]', '(;W[c3](;B[];W[PA])(;B[dc]))(;W[ec])'))[0].moves).toEqual([
    'c4',
    'c3',
    'pass',
    'pass',
  ]);
});

it('takes `pa` for a square on a board that has one', () => {
  expect(recordsIn(game('SZ[16]', ';B[pa]'))[0].moves).toEqual(['p1']);
});

it.each([
  ['AB[ed][de]AW[dd][ee]PL[B]', {}],
  ['RU[Anti]', { anti: {} }],
  ['RU[Japanese]ON[Reversed]', {}],
  ['PL[W]', { 'starting-player': { seat: 'white' } }],
  ['SZ[6:4]KM[0.5]', { 'board-size': { rows: 4, columns: 6 }, komi: { points: 0.5 } }],
  ['SZ[4]AB[aa]', { 'start-position': { board: ['X...', '.OX.', '.XO.', '....'] } }],
  ['SZ[4]AB[aa:bb]AW[cc]', { 'start-position': { board: ['XX..', 'XX..', '..O.', '....'] } }],
])('reads %s as the rules it needs', (properties, rules) => {
  expect(recordsIn(game(properties))[0].rules).toEqual(rules);
});

it.each([
  ['B+13', 0],
  ['B+64', 0],
  ['B+', 0],
  ['B+20', 1],
])('checks the result %s against the board', (text, warnings) => {
  expect(imported(game(`RE[${text}]`)).warnings).toHaveLength(warnings);
});

it('reads variations that are nested as deep as they may be', () => {
  const nested = `${'(;'.repeat(LIMITS.nesting - 1)}B[f5]${')'.repeat(LIMITS.nesting - 1)}`;
  expect(recordsIn(game('', nested))[0].moves).toEqual(['f5']);
});

it.each([
  ['(;GM[2];B[fe]', 'cut off'],
  ['(;GM[2];B[f', 'cut off'],
  ['(;GM[1];B[dd])', 'Reversi is `GM[2]`'],
  [game('SZ[99]'), '1 to 26'],
  [game('AB[zz]'), 'not on the board'],
  [game('', ';B[fe];AB[aa]'), 'after move 1'],
  [game('PB[a]b]'), 'outside any value'],
  [game('', '(;'.repeat(100_000)), 'nested at most 1,000'],
])('rejects a bad game alone (%#)', (bad, words) => {
  expect(entriesIn(bad + game())).toEqual([faultAt(1, 1, words), gameAt(2, 1)]);
});

it('finds the game after one that is cut off, whatever its root starts with', () => {
  expect(entriesIn(`(;GM[2];B[fe]\n(;PB[Ada]GM[2]${MOVES})`)).toMatchObject([
    { kind: 'fault', game: 1 },
    { game: 2, record: { players: { black: 'Ada' }, moves: WIPEOUT } },
  ]);
});

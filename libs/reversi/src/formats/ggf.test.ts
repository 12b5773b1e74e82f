import { LIMITS } from '@outflank/records';
import { entriesIn, faultAt, gameAt, imported, recordsIn, WIPEOUT } from '../../test/notations';

const MOVES = WIPEOUT.map((move, index) => `${'BW'[index % 2]}[${move}/1.5/0.2]`).join('');
const game = (properties = '', moves = MOVES) => `(;GM[Othello]${properties}${moves};)`;

it('reads the metadata, and takes no bid for a move', () => {
  const text = game('PC[Club]DT[1000000000]PB[Ada\\]PW[Bo]RB[1500.5]TY[s8k]KB[f5//1]KW[f5/2]KM[2.333]RE[+61.67]');
  expect(recordsIn(text)).toMatchObject([
    {
      rules: { komi: { points: 2.333 } },
      players: { black: 'Ada\\', white: 'Bo' },
      ratings: { black: 1500.5 },
      site: 'Club',
      playedOn: '2001-09-09',
      moves: WIPEOUT,
    },
  ]);
  expect(imported(text).warnings).toEqual([]);
});

it('warns of a margin that the board does not give', () => {
  expect(imported(game('RE[+10]')).warnings).toEqual([expect.stringContaining('The board is kept')]);
});

it.each([
  ['TY[8a]', { anti: {} }],
  ['TY[6]', { 'board-size': { rows: 6, columns: 6 } }],
  ['BO[4-----O*--*O-----O]', { 'board-size': { rows: 4, columns: 4 }, 'starting-player': { seat: 'white' } }],
  ['TY[4r5]BO[4 *--- -O*- -*O- ---- *]', { 'start-position': { board: ['X...', '.OX.', '.XO.', '....'] } }],
  ['TY[88]', { 'start-position': { board: expect.arrayContaining(['__......__', '_........_']) } }],
])('reads %s as the rules it needs', (properties, rules) => {
  expect(recordsIn(game(properties))[0].rules).toEqual(rules);
});

it.each([
  ['-64:r', { winners: ['white'], reason: 'resigned' }],
  ['+12:t', { winners: ['black'], reason: 'timeout' }],
  ['0:s', { outcome: 'draw', reason: 'agreed' }],
  ['+4', { reason: 'recorded', score: { black: 34, white: 30 } }],
  ...['0-1', 'W+', 'White'].map((text) => [text, { winners: ['white'], score: null }]),
  ['20:44', { winners: ['white'], score: { black: 20, white: 44 } }],
  ...['?', '-127.000', '+127', '+66', '-10:l', '+0.00:r'].map((text) => [text, { reason: 'abandoned' }]),
])('ends a game that stops early with %s as it says', (text, result) => {
  expect(imported(game(`RE[${text}]`, 'B[f5]')).games[0].game.result).toMatchObject(result);
});

it.each([
  ['(;GM[Othello]B[f5]', 'cut off'],
  ['(;GM[Othello]B[f', 'cut off'],
  [game('B[zz]'), 'no square'],
  [game('BO[8 -- *]'), 'must give 64 squares'],
  [game('TY[8r20]'), 'no `BO`'],
  [game('KM[some]'), 'not a number'],
  ['(;GM[Chess]B[e4];)', 'not Othello'],
  [game(`C[${'x'.repeat(LIMITS.gameCharacters)}]`), 'at most 1,000,000 characters'],
  [game('B[f5]'.repeat(LIMITS.moves)), 'at most 5,000 moves'],
])('rejects a bad game alone (%#)', (bad, words) => {
  expect(entriesIn(bad + game())).toEqual([faultAt(1, 1, words), gameAt(2, 1)]);
});

it('reads a line that is far longer than a line may be elsewhere', () => {
  expect(recordsIn(game().repeat(1500))).toHaveLength(1500);
});

it('checks a line against its count of games', () => {
  expect(entriesIn(`2 ${game()}${game()}\n1 ${game()}\n`)).toEqual([gameAt(1, 1), gameAt(2, 1), gameAt(3, 2)]);
  expect(entriesIn(`2 ${game()}`)).toEqual([gameAt(1, 1), faultAt(null, 1, 'cut off')]);
});

it('reports a game that has lost its start', () => {
  expect(entriesIn(`${game().slice(20)}\n${game()}`)).toEqual([faultAt(null, 1, 'outside any game'), gameAt(1, 2)]);
});

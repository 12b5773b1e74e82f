import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Workspace } from '../../../test/workspace';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const sample = (name) => join(__dirname, '../../../../../libs/reversi/test/reported', name);
const json = async (...args) => JSON.parse((await workspace.run([...args, '--json'])).stdout);
const GREEDY = ['--bot', 'greedy'];

/** Black's only move is a4, which loses by 6. */
const LINE = readFileSync(sample('analyze-line-1.obf'), 'utf8').trim();
const BOARD = LINE.slice(0, 64);
const BRACKETS = `[${BOARD.replaceAll('-', '.').match(/.{8}/g).join('/')}]`;
const GGS = `BO[8 ${BOARD.replaceAll('X', '*')} *]`;
const A4 = { move: 'a4', score: -6 };

it.each([
  ['the side on the next line', [sample('board-side-on-next-line.pos')], { move: 'a8', score: 16 }],
  ['b and w', [sample('board-b-w.txt')], { score: -30 }],
  ['a board that starts with a dash', [BOARD, 'X'], A4],
  ['brackets and --to-move', ['--to-move', 'black', BRACKETS], A4],
  ["GGS's brackets", [GGS], A4],
  ['a gzipped game', [workspace.save('game.gz', gzipSync(`(;GM[Othello]${GGS}B[a4];)\n`))], { score: 6 }],
  ['a board and a move', [`${LINE};A4`], { score: 6 }],
])('solves and analyses %s', async (_, args, solution) => {
  const [{ positions }, analysis] = await Promise.all([json('solve', ...args), json('analyze', ...args)]);
  expect(positions).toMatchObject([solution]);
  expect(analysis).toMatchObject({ evaluation: solution.score, exact: true });
});

it('reads standard input', async () => {
  const { stdout } = await workspace.pipe(`${LINE}\n`, ['solve', '-', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ positions: [A4], rejected: [] });
});

it('plays the moves after a board to the end, and says so', async () => {
  const { stdout, stderr } = await workspace.run(['solve', sample('board-semicolon-moves.txt'), '--json']);
  expect(JSON.parse(stdout).positions).toMatchObject([{ empties: 0, move: null, score: -6 }]);
  expect(stderr).toContain('after 16 moves, with black to move');
});

it('solves a game that ended with most squares empty', async () => {
  expect((await json('solve', 'e6f4e3f6g5d6e7f5c5')).positions).toMatchObject([{ move: null, score: -64 }]);
});

it('analyses the first of several positions and says so, or the one that is chosen', async () => {
  const file = workspace.save('two.obf', `${LINE};\n${'X'.repeat(64)} O;\n`);
  const first = await workspace.run(['analyze', file, ...GREEDY]);
  expect([first.stdout, first.stderr]).toEqual([
    expect.stringContaining('a4'),
    expect.stringContaining('--position N'),
  ]);
  expect(await json('analyze', file, '--position', '2')).toMatchObject({ squareScore: 64, bestMove: null });
});

it.each([
  ['analyze', [LINE, '--to-move', 'white'], 2, /has black to move, but --to-move says white/],
  ['solve', [LINE, '--to-move', 'white'], 1, /has black to move, but --to-move says white/],
  ['solve', [BRACKETS], 1, /--to-move black or white/],
  ['solve', [`${'XO-'.repeat(12)} X`], 1, /6 rows and 6 columns/],
  ['analyze', [`(;GM[Othello]TY[8a]${GGS};)`], 2, /not the rule `anti`/],
  ['analyze', [LINE, '--position', '2'], 2, /only 1 position/],
  ['solve', [workspace.save('wide.obf', Buffer.from(LINE, 'utf16le'))], 2, /UTF-16/],
  ['solve', ['one.obf', 'two.obf'], 2, /one file or one position/],
])('%s refuses %j', async (command, args, code, message) => {
  expect(await workspace.run([command, ...args])).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
});

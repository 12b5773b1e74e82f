import { Workspace } from '../../../test/workspace';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const POSITION = '[. O X X/\n . O X ./\n . X O ./\n . . . .]\n';
const analyze = async (...args) => JSON.parse((await workspace.run(['analyze', ...args, '--json'])).stdout);

it('scores a position and chooses a move', async () => {
  expect(await workspace.run(['analyze', POSITION, '--to-move', 'black', '--bot', 'greedy'])).toEqual({
    code: 0,
    stdout:
      'Legal moves   a1 a2 a3 d3 c4\nSquare score  1\nEdge score    1\nCorner score  1\nBest move     a1 (greedy: +76 points)\n',
    stderr: '',
  });
});

it('reads a file, however it was saved', async () => {
  const file = workspace.save('saved.txt', Buffer.from(`\ufeff${POSITION.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(await analyze(file, '--to-move', 'X', '--bot', 'greedy')).toMatchObject({
    legalMoves: ['a1', 'a2', 'a3', 'd3', 'c4'],
    squareScore: 1,
    edgeScore: 1,
    cornerScore: 1,
    bestMove: 'a1',
  });
});

it('names the bot that stood in for strong', async () => {
  expect(await analyze(POSITION, '--to-move', 'white')).toMatchObject({ bot: { id: 'mcts' }, unit: 'win-chance' });
});

it.each([
  ['[XO.]', 'pass'],
  ['[XX.]', null],
])('finds no move for White in %s', async (position, bestMove) => {
  expect(await analyze(position, '--to-move', 'white')).toMatchObject({ legalMoves: [], bestMove });
});

it.each([
  [['[XO./XO]', '--to-move', 'black'], /Row 2 has 2 squares/],
  [['XO./XO.', '--to-move', 'black'], /starts with `\[`/],
  [[workspace.save('empty.txt', ''), '--to-move', 'black'], /empty.txt holds no position/],
  [['missing.txt', '--to-move', 'black'], /no such file/],
  [['[XO.]', '--to-move', 'blue'], /black or white/],
  [['[XO.]', '--to-move', 'black', '--bot', 'best'], /random, mcts, greedy, lookahead, strong/],
  [['[XO.]'], /--to-move/],
])('refuses %j as a usage error', async (args, message) => {
  expect(await workspace.run(['analyze', ...args])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

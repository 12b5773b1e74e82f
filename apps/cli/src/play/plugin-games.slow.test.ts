import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectInOrder, script } from '../../test/terminal';
import { Workspace } from '../../test/workspace';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const example = (name) => join(__dirname, `../../../../examples/games/${name}.mjs`);
const plugins = { OUTFLANK_PLUGINS: ['connect-four', 'ataxx'].map(example).join() };
const errorsIn = (stderr) => stderr.trimEnd().split('\n');

it("plays a plugin's games in memory", async () => {
  const { stdout, stderr } = await script(
    workspace,
    [
      ...['new ataxx', 'new # --variant ataxx --bot mcts', 'rules', 'target', 'a7', 'a7c5', 'hint', 'undo', 'undo'],
      ...['new # --variant connect-four', 'a', 'b', 'a', 'b', 'save four', 'load four', 'z', 'a', 'b', 'a6', 'replay'],
    ],
    [],
    plugins,
  );
  expectInOrder(stdout, [
    'Add a disc beside one of yours',
    '7 #* *  .  .  .  .  @\n',
    'a7 ..., g1 ...\n',
    'After a7, add one of: ',
    'Black plays a7 c5.\n7(.). . . . . @\n6 . . . . . . .\n5 . .(#). . . .\n',
    'White plays',
    'Hint for Black from mcts',
    'Took back a7 c5, ',
    'in the format json',
    '4(R). . . . . .\n',
    'Game over: Red wins',
    'Ply 1 of 7. Red plays a.',
    '1(R). . . . . .\n',
  ]);
  expect(errorsIn(stderr)).toEqual([
    expect.stringContaining('new # --variant ataxx'),
    expect.stringContaining('no move to take back'),
    expect.stringContaining('`z`'),
  ]);
  expect((await script(workspace, ['resume'])).stderr).toContain('OUTFLANK_PLUGINS');
});

it("plays a rule's action in a plugin's game", async () => {
  const wall = { actions: { wall: { on: 'centre', do: [{ set: 'cell', to: 'hole' }] } } };
  workspace.save('walls', JSON.stringify({ extends: 'ataxx', rules: { 'rule:wall': { summary: 'Walls.', ...wall } } }));
  const { stdout, stderr } = await script(workspace, ['new # --variant walls', 'wall', 'wall d4'], [], plugins);
  expect(stderr).toBe('');
  expectInOrder(stdout, ['Rule wall: Walls.', 'add one of: d4', 'Rule wall makes d4 a hole.', '4 . . . _ . . .']);
});

it('plays them on a server from a terminal that lacks the plugins', async () => {
  const { url } = await workspace.serve(plugins);
  const run = (...lines) => script(workspace, lines, ['--url', url]);
  const { stdout, stderr } = await run(
    ...['new # --variant ataxx', 'new black one --variant ataxx --bot mcts', 'rules', 'g1 g2', 'hint', 'undo'],
    ...['save one.json', 'save one.json', 'load one.json', 'replay one'],
    ...['new red two --variant connect-four', 'join two yellow', 'join two red', 'd', 'watch two', 'e'],
  );
  expectInOrder(stdout, [
    'Add a disc beside one of yours',
    'Black plays g2.',
    'White plays',
    'Hint for Black from mcts',
    'Saved to',
    'Saved to',
    'Ply 1 of 2. Black plays g2.',
    '2 . . . . . .(#)\n',
    'Red plays d.',
    '1 . . .(R). . .\n',
  ]);
  expect(errorsIn(stderr)).toEqual([
    expect.stringMatching(/OUTFLANK_PLUGINS.*give the game a name/),
    expect.stringContaining('A stored game keeps every move'),
    expect.stringContaining('OUTFLANK_PLUGINS'),
    expect.stringContaining('you can only watch'),
  ]);
  expect(JSON.parse(readFileSync(join(workspace.folder, 'one.json'), 'utf8')).rules.gameType).toBe('ataxx');
  // White's reply is the bot's choice, and may land on the same row, but cannot reach g2.
  expect((await script(workspace, ['load one.json'], [], plugins)).stdout).toMatch(/^2.{12} #$/m);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { expectInOrder, script } from '../../test/terminal';
import { Workspace } from '../../test/workspace';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const example = (name) => join(__dirname, `../../../../examples/rules/${name}.yaml`);
const variant = (name, rule) =>
  workspace.save(name, JSON.stringify({ name, extends: 'standard', rules: { [`rule:${name}`]: rule } }));

it('plays actions, kept turns, optional passes and scores in memory', async () => {
  const hop = variant('hop', {
    summary: 'Hop.\u001b[2J',
    actions: {
      hop: { on: 'myDiscs', to: 'corners', do: [{ set: 'target', to: 'seat' }] },
      claim: { on: 'corners', do: [{ set: 'square', to: 'seat' }] },
      show: { do: [{ next: 'seat' }] },
    },
  });
  const { stdout, stderr } = await script(workspace, [
    ...[
      `new # --variant ${example('wall')}`,
      'target',
      'wall',
      'WALL 34',
      'wall c3',
      'save wall.json',
      'load wall.json',
    ],
    ...['wall a1', 'play wal a1'],
    ...[`new # --variant ${example('two-discs')}`, 'f5', 'f4', 'f6', 'history'],
    ...[`new # --variant ${example('capture')}`, 'f5', 'replay'],
    ...[`new # --variant ${example('free-pass')}`, 'f5', 'pass', 'pass'],
    ...[`new # --variant ${hop}`, 'hop e4', 'hop 45 11', 'hop d4-h8', 'claim 1 8', 'show', 'play show'],
  ]);
  expectInOrder(stdout, [
    'Moves: d3, c4, f5, e6, wall SQUARE\n',
    'After wall, add one of: a1, b1',
    'Rule wall makes d3 a hole.',
    'Saved to',
    'Walls left: Black 0, White 0',
    'White plays f4, and goes again.',
    '1.  Black  f5\n2.  White  f4, f6\n',
    'Rule capture empties e5.',
    'Ply 0 of 1',
    'Score: Black 0, White 0',
    'Score: Black 1, White 0',
    'Turn: @ White, to play a square or `pass`',
    'Game over: Black wins, 4 to 1.\nEveryone passed in turn.',
    'After hop e4, add one of: a1, h1, a8, h8',
    'Black plays hop e4 a1.',
    'White plays hop d4 h8.',
    'Black plays claim h1.',
    'White plays show, and goes again.',
  ]);
  expect(stdout).not.toContain('\u001b');
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringContaining('Once a game'),
    'error: There is no action `wal`. These rules have `wall`.',
    'warning: show is the command. For the move of that name, type: play show',
  ]);
});

it('plays a stored mixture against a bot that takes two plies, and counts its moves', async () => {
  const definitions = ['two-discs', 'wall', 'capture'].map((name) => parse(readFileSync(example(name), 'utf8')));
  const rules = Object.assign({}, ...definitions.map((definition) => definition.rules));
  const mixed = workspace.save('mixed', JSON.stringify({ name: 'mixed', extends: 'standard', rules }));
  expect(await workspace.run(['variant', 'publish', mixed])).toMatchObject({ code: 0 });

  const lines = ['new # one --variant mixed --bot greedy', 'f5', 'hint lookahead', 'wall a8', 'replay one'];
  const { stdout, stderr } = await script(workspace, lines);
  expect(stderr).toBe('');
  expectInOrder(stdout, [
    'Rule capture:',
    'Score: Black 1, White 0',
    ', and goes again.',
    'White plays',
    'Hint for Black',
    'Rule wall makes a8 a hole.',
    'Ply 1 of',
    'Score: Black 1, White 0',
  ]);
  const child = workspace.save('child', 'extends: mixed');
  const { stdout: counted } = await workspace.run(['perft', '--depth', '1', '--variant', child, '--json']);
  expect(JSON.parse(counted)).toEqual({ counts: [120] });
});

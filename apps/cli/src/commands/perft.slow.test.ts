import { Workspace } from '../../test/workspace';

const workspace = new Workspace();
afterAll(() => workspace.remove());

it('prints the count at each depth', async () => {
  const { code, stdout } = await workspace.run(['perft', '--depth', '3']);
  expect({ code, stdout }).toEqual({ code: 0, stdout: 'DEPTH  SEQUENCES\n1      4\n2      12\n3      56\n' });
});

it.each([
  [['--depth', '0'], /from 1 to 20/],
  [['--depth', '2.5'], /from 1 to 20/],
  [['--depth', '2', '--variant', 'standrad'], /did you mean `standard`/],
])('refuses %j as a usage error', async (args, message) => {
  expect(await workspace.run(['perft', ...args])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('counts the moves of a definition in a file', async () => {
  const file = workspace.save('mine', 'extends: standard\nrules:\n  holes: { squares: [F5] }\n');
  const { stdout } = await workspace.run(['perft', '--depth', '1', '--variant', file, '--json']);
  expect(JSON.parse(stdout)).toEqual({ counts: [3] });
});

it('counts whole turns', async () => {
  const { stdout } = await workspace.run(['perft', '--depth', '1', '--variant', 'santorini', '--turns', '--json']);
  expect(JSON.parse(stdout)).toEqual({ counts: [25 * 24] });
});

import { Workspace } from '../../../test/workspace';

const workspace = new Workspace();
afterAll(() => workspace.remove());

/** Black plays c1, which leaves White no disc. */
const WIPE_OUT = `XO-${'X'.repeat(58)}---`;
const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;

it('prints a move and a score for each position', async () => {
  const file = workspace.save('three.obf', `${WIPE_OUT} X; C1:+64;\n${WIPE_OUT} O;\n${'O'.repeat(63)}- X;\n`);
  const { code, stdout, stderr } = await workspace.run(['solve', file]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout.split('\n').map((row) => row.split(/ +/).slice(0, 4).join(' '))).toEqual([
    'LINE EMPTIES MOVE SCORE',
    '1 4 c1 +64',
    '2 4 pass -64',
    '3 1 none -64',
    '',
  ]);
});

it('reports each bad line by its number, and solves the rest', async () => {
  const file = workspace.save('mixed.obf', `${START} X;\n\n${WIPE_OUT.slice(1)} X;\n${WIPE_OUT} X; C1:+2;\n`);
  const { code, stdout, stderr } = await workspace.run(['solve', file, '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    positions: [{ line: 4, move: 'c1', score: 64 }],
    rejected: [{ line: 1 }, { line: 3 }],
  });
  expect(stderr).toMatch(/line 1: .*60 empty squares.*\n.*line 3: .*63 squares.*\nwarning: .*line 4: .*disagree/);
});

it('refuses a file with no position', async () => {
  expect(await workspace.run(['solve', workspace.save('blank.obf', '% nothing\n')])).toEqual({
    code: 2,
    stdout: '',
    stderr: 'error: blank.obf holds no position. --help lists the forms.\n',
  });
});

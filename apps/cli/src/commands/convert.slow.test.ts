import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '../../test/workspace';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const convert = (...args) => workspace.run(['convert', ...args]);
const read = (name) => readFileSync(join(workspace.folder, name), 'utf8');
const GAMES = workspace.save('games.txt', 'Club night\nf5d6c5f6e7f4g5e6e3\nf5f5\nd3?\nC4 E3\n');

it('converts the good games, reports the others by their place, and needs no database', async () => {
  const { code, stdout, stderr } = await convert(GAMES, '--to', 'transcript');
  expect([code, stdout]).toEqual([1, 'f5d6c5f6e7f4g5e6e3\nc4e3\n']);
  expect(stderr).toMatch(
    /^error: games.txt, game 2, line 3, ply 2: `f5` is not legal.*\nerror: games.txt, game 3, line 4: .*\n$/,
  );
  expect(existsSync(workspace.dataDir)).toBe(false);
});

it('takes a game through json and back, on standard input', async () => {
  const json = await convert(GAMES, '--to', 'JSON', '--game', '1');
  expect(JSON.parse(json.stdout).events.at(-1).data).toMatchObject({ winners: ['black'] });
  const back = await workspace.pipe(json.stdout, ['convert', '-', '--to', 'transcript']);
  expect(back).toEqual({ code: 0, stdout: 'f5d6c5f6e7f4g5e6e3\n', stderr: '' });
});

it('writes one game to a format that holds one, and keeps the old file when it has nothing to write', async () => {
  expect((await convert(GAMES, '--to', 'save', '--game', '4', '--out', 'one.sav')).code).toBe(0);
  const saved = read('one.sav');
  expect(saved).toMatch(/^#,3;@,3;\n@\n\n8\n/);
  const several = await convert(GAMES, '--to', 'save', '--out', 'one.sav');
  expect(several).toMatchObject({ code: 1, stderr: expect.stringContaining('Choose with --game, from 1 to 4.') });
  const unfit = await workspace.pipe('c2\n', ['convert', '-', '--to', 'obf', '--out', 'one.sav']);
  expect(unfit).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot hold a board that is not 8 by 8') });
  expect([read('one.sav'), readdirSync(workspace.folder).filter((name) => name.endsWith('.tmp'))]).toEqual([saved, []]);
});

it.each([
  [[GAMES, '--to', 'wthor'], 'only read'],
  [['absent', '--to', 'pgn'], 'no such file'],
  [['/dev/zero', '--to', 'pgn'], 'not an ordinary file'],
  [[GAMES, '--to', 'pgn', '--out', `./${GAMES}`], 'is the file to convert'],
])('refuses the call %j', async (args, message) => {
  expect(await convert(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

it('stops quietly when its reader has gone', async () => {
  const many = workspace.save('many.txt', `${'f5d6c5f6e7f4g5e6e3\n'.repeat(5000)}a1a1\n`);
  const { child, ended } = workspace.start(['convert', many, '--to', 'json']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

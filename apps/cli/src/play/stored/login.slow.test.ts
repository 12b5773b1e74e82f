import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { OutflankClient } from '@outflank/client';
import { script } from '../../../test/terminal';
import { Workspace } from '../../../test/workspace';

jest.setTimeout(120_000);

const password = 'four corners and an edge';
const workspace = new Workspace();
let url: string;
beforeAll(async () => ({ url } = await workspace.serve()));
afterAll(() => workspace.remove());

async function member(username: string) {
  const { id, token } = await new OutflankClient({ url }).players.register(username);
  const client = new OutflankClient({ url, token });
  await client.accounts.setLogin({ username, password });
  return { id, client };
}

const playAs = (username: string, lines: string[], env = {}) =>
  script(workspace, lines, ['--url', url, '--username', username], env);

it('tells a guest to use --username for a rated game, which then seats their login', async () => {
  const [ada, bo] = [await member('ada'), await member('bob')];
  const { id } = (await ada.client.games.create({ variant: 'standard', seat: 'black', rated: true })).state;
  const { stderr } = await script(workspace, [`join ${id}`], ['--url', url]);
  expect(stderr).toContain('outflank play --username');
  expect(stderr).not.toContain('/v1/');

  const env = { OUTFLANK_PASSWORD: password, OUTFLANK_TOKEN: 'meant-for-another-command' };
  expect(await playAs('bob', [`join ${id}`], env)).toMatchObject({ code: 0, stderr: '' });
  expect((await ada.client.games.get(id)).seats.white.id).toBe(bo.id);
});

it('keeps the session privately, and needs the password again once it is ended', async () => {
  const { client } = await member('cleo');
  await playAs('cleo', [], { OUTFLANK_PASSWORD: password });
  const folder = join(workspace.folder, 'config/outflank/logins');
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readFileSync(file, 'utf8')).not.toContain(password);
  }
  expect(await playAs('Cleo', [])).toMatchObject({ code: 0, stdout: 'Signed in as cleo.\n' });

  await client.accounts.endOtherSessions();
  expect(await playAs('cleo', [])).toMatchObject({ code: 2, stderr: expect.stringContaining('Set OUTFLANK_PASSWORD') });
});

it('stops at a wrong password, and runs no command as a guest', async () => {
  await member('dee');
  expect(await playAs('dee', ['new # mine'], { OUTFLANK_PASSWORD: 'not the password' })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('The password is wrong'),
  });
});

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEmptyDatabase } from '../../../../test/database';
import { Workspace } from '../../test/workspace';

describe('outflank keys', () => {
  let database;
  let workspace;
  beforeAll(async () => (database = await createEmptyDatabase()));
  beforeEach(() => (workspace = new Workspace({ DATABASE_URL: database.url })));
  afterEach(() => workspace.remove());
  afterAll(() => database.drop());

  const keys = (...args) => workspace.run(['keys', ...args]);
  const json = async (...args) => JSON.parse((await keys(...args, '--json')).stdout);

  it('creates, lists and revokes a key', async () => {
    const { token, ...key } = await json('create', '--role', 'analyst', '--name', 'notebook');
    expect(token).toMatch(/^\S{40,}$/);
    expect(key).toMatchObject({ role: 'analyst', name: 'notebook' });
    expect((await json('list')).keys).toContainEqual(key);

    expect(await json('revoke', key.id)).toEqual({ id: key.id, revoked: true });
    expect(await keys('revoke', key.id)).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: No .*\n$/) });
  });

  it('prints a new token alone, and lists its name', async () => {
    expect((await keys('create', '--role', 'admin', '--name', 'ops')).stdout).toMatch(/^\S{40,}\n$/);
    expect((await keys('list')).stdout).toMatch(/admin .* ops\n/);
  });

  it.each([
    ['--role', ['--role', 'player', '--name', 'x']],
    ['--name', ['--role', 'admin', '--name', '\u001b[2Jops']],
    ['--name', ['--role', 'admin', '--name', 'x'.repeat(81)]],
  ])('refuses a bad %s as a usage error', async (flag, args) => {
    expect(await keys('create', ...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(flag) });
  });

  it('prints the kept admin token, unless another is in force', async () => {
    expect(await keys('admin-token')).toMatchObject({ code: 1, stderr: expect.stringContaining('outflank serve') });

    mkdirSync(workspace.dataDir);
    writeFileSync(join(workspace.dataDir, 'admin-token'), '\ufeffthe-token-in-the-file\r\n');
    expect(await json('admin-token')).toEqual({ token: 'the-token-in-the-file' });

    const given = await workspace.run(['keys', 'admin-token'], { OUTFLANK_ADMIN_TOKEN: 'the-token-in-the-setting' });
    expect(given).toEqual({ code: 1, stdout: '', stderr: expect.not.stringContaining('the-token') });
  });
});

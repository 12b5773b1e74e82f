import { Client } from 'pg';
import { query } from '../../../../test/database';
import { Workspace } from '../../test/workspace';

describe('outflank db-url', () => {
  const workspace = new Workspace();
  afterAll(() => workspace.remove());

  it('prints the URL alone, and warns when nothing keeps the database running', async () => {
    expect(await workspace.run(['db-url'])).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^postgres:\/\/\S+\n$/),
      stderr: expect.stringContaining('db-url --hold'),
    });
  });

  it('keeps the database running with --hold, until it is interrupted', async () => {
    const holder = workspace.start(['db-url', '--hold']);
    const [, url] = await holder.printed(/^(\S+)\n/);
    expect(await query(url, 'SELECT count(*)::int FROM players')).toEqual([{ count: 0 }]);

    expect((await holder.stop('SIGINT')).code).toBe(0);
    await expect(new Client(url).connect()).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  });

  it('prints DATABASE_URL where that is set', async () => {
    const DATABASE_URL = 'postgres://ada@127.0.0.1:1/games';
    expect(await workspace.run(['db-url'], { DATABASE_URL })).toEqual({
      code: 0,
      stdout: `${DATABASE_URL}\n`,
      stderr: '',
    });
  });
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Projections } from '@outflank/event-store';
import { query } from '../../../../test/database';
import { askDuckDb } from '../../../../test/duckdb';
import { copiesOf } from '../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { Workspace } from '../../test/workspace';

let server, env;
const workspace = new Workspace();
beforeAll(async () => {
  server = await startTestServer({ sql: { maxRows: 2, downloadRows: 100_000 } });
  env = { OUTFLANK_URL: server.url, OUTFLANK_TOKEN: ADMIN_TOKEN };
});
afterAll(() => Promise.all([server.stop(), workspace.remove()]));

describe('outflank sql', () => {
  const sql = (...args) => workspace.run(['sql', ...args], env);

  it('prints a table that a terminal will not obey, and says where it is cut off', async () => {
    expect(await sql(`SELECT n, E'\\x1b[2J' AS name, NULL AS none FROM generate_series(1, 3) n`)).toEqual({
      code: 0,
      stdout: 'n  name       none\n1  \\u001b[2J\n2  \\u001b[2J\n',
      stderr: expect.stringContaining('cut off after 2 rows'),
    });
  });

  it('prints CSV with no formula, from a file', async () => {
    const file = workspace.save('query.sql', `\ufeffSELECT '=1+1' AS name,\r\n -3 AS margin;`);
    expect((await sql('--file', file, '--format', 'csv')).stdout).toBe("name,margin\n'=1+1,-3\n");
  });

  it('writes every row as CSV or Parquet', async () => {
    const three = 'SELECT generate_series(1, 3) AS n';
    const path = join(workspace.folder, 'answer.parquet');
    const [csv, parquet] = await Promise.all([sql(three, '--format', 'csv'), sql(three, '--out', path)]);
    expect(csv).toEqual({ code: 0, stdout: 'n\n1\n2\n3\n', stderr: '' });
    expect(parquet).toEqual({ code: 0, stdout: `Wrote 3 rows to ${path}.\n`, stderr: '' });
    expect((await askDuckDb('FROM read_parquet($1)', path)).rows).toEqual([{ n: 1 }, { n: 2 }, { n: 3 }]);
  });

  it('writes no CSV under the name of another format, unless it is asked to', async () => {
    const path = join(workspace.folder, 'answer.xlsx');
    expect(await sql('SELECT 1', '--out', path)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--format'),
    });
    expect(existsSync(path)).toBe(false);
    expect(await sql('SELECT 1', '--out', path, '--format', 'csv')).toMatchObject({ code: 0 });
  });

  it('fails where a file is cut off, and leaves none that looks whole', async () => {
    const kept = join(workspace.folder, workspace.save('kept.csv', 'old'));
    const tooMany = 'SELECT generate_series(1, 100001)';
    const [replacing, making, printing] = await Promise.all([
      sql(tooMany, '--out', kept),
      sql(tooMany, '--out', `${kept}.parquet`),
      sql('SELECT 1 / (90000 - generate_series(1, 90000))', '--format', 'csv'),
    ]);
    for (const outcome of [replacing, making])
      expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining('over 100,000 rows') });
    expect([readFileSync(kept, 'utf8'), existsSync(`${kept}.parquet`)]).toEqual(['old', false]);
    expect([printing.code, printing.stderr]).toEqual([1, 'error: division by zero\n']);
    expect(printing.stdout).toMatch(/\nERROR: this file is incomplete.\n$/);
  });

  it("prints the API's answer as JSON, from standard input", async () => {
    const { stdout } = await workspace.pipe('SELECT count(*) FROM games', ['sql', '-', '--json'], env);
    expect(JSON.parse(stdout)).toMatchObject({ columns: ['count'], rows: [[0]], truncated: false });
  });

  it('points at an error', async () => {
    const { code, stderr } = await sql('SELECT year,\n\tplie FROM games');
    expect([code, ...stderr.split('\n')]).toEqual([
      1,
      'error: column "plie" does not exist',
      'line 2:  plie FROM games',
      '         ^',
      expect.stringMatching(/^hint: .*plies/),
      '',
    ]);
  });

  it('warns while analytics are well behind an import', async () => {
    const behind = await startTestServer();
    const holder = await behind.database.pool.connect();
    try {
      await behind.app.get(Projections).catchUp('analytics');
      await holder.query(`BEGIN; SELECT FROM projection_checkpoints WHERE name = 'analytics' FOR UPDATE`);
      await workspace.pipe(copiesOf(9, 500), ['import', '-'], { DATABASE_URL: behind.databaseUrl });
      expect(await workspace.run(['sql', 'SELECT count(*) FROM games'], { ...env, OUTFLANK_URL: behind.url })).toEqual({
        code: 0,
        stdout: 'count\n0\n',
        stderr: expect.stringMatching(/still catching up: .* cover \d+ of 7,\d{3} events/),
      });
    } finally {
      holder.release(true);
      await behind.stop();
    }
  });

  it('counts all of an import where no server has run since', async () => {
    await workspace.pipe(copiesOf(9, 500), ['import', '-']);
    expect(await workspace.run(['sql', 'SELECT count(*) FROM games'])).toMatchObject({ stdout: 'count\n500\n' });
  });

  it('wants exactly one query', async () => {
    const outcomes = await Promise.all([sql(), sql(' '), sql('SELECT', '--file', 'query.sql')]);
    expect(outcomes.map(({ code }) => code)).toEqual([2, 2, 2]);
  });
});

describe('outflank db-url --analyst', () => {
  it('prints a login for the views of DATABASE_URL', async () => {
    const { stdout, stderr } = await workspace.run(['db-url', '--analyst'], { DATABASE_URL: server.databaseUrl });
    expect(stderr).toBe('');
    expect(await query(stdout.trim(), 'SELECT count(*)::integer FROM games')).toEqual([{ count: 0 }]);
  });

  it('prints one for the local database, which opens no other database', async () => {
    const [, url] = await workspace.start(['db-url', '--analyst', '--hold']).printed(/^(\S+)\n/);
    await expect(query(url, 'TABLE public.players')).rejects.toThrow('permission denied for schema');
    await expect(query(url.replace(/\w+$/, 'postgres'), 'SELECT')).rejects.toThrow('permission denied for database');
  });
});

import { randomBytes } from 'node:crypto';
import { Database } from '@outflank/database';
import { Client } from 'pg';
import { createEmptyDatabase } from '../../../../test/database';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';
import { unrestrictedSession } from '../../test/analyst';
import { urlFor } from './login';
import { setUpRole } from './set-up-role';

let server, role, analyst;
beforeAll(async () => {
  server = await startTestServer();
  await server.game({ black: await server.player('Ada'), white: await server.player('Bo') });
  await server.key('analyst');
  // Other tests' roles share the cluster.
  await owner(`REVOKE CONNECT ON DATABASE ${new URL(server.databaseUrl).pathname.slice(1)} FROM PUBLIC`);
  const roles = await Promise.all([1, 2, 3].map(() => setUpRole(server.database)));
  [role] = roles;
  if (new Set(roles.map(({ state }) => state)).size > 1) throw new Error('Racing set-ups disagree.');
  analyst = await unrestrictedSession(urlFor(role, server.databaseUrl));
});
afterAll(() => analyst.end().then(() => server.stop()));

const owner = async (sql) => (await server.database.pool.query(sql)).rows;
const runSql = (sql, node = server) => node.call('POST', '/v1/analytics/sql', { token: ADMIN_TOKEN, body: { sql } });

describe('the analyst role, in a session of its own', () => {
  it('has no gaps under a superuser, and few connections', async () => {
    expect(role.gaps).toEqual([]);
    expect((await analyst.query('SELECT rolconnlimit FROM pg_roles WHERE rolname = current_user')).rows).toEqual([
      { rolconnlimit: Math.min(20, Math.floor((await owner('SHOW max_connections'))[0].max_connections / 10)) },
    ]);
  });

  it.each([
    'DELETE FROM events',
    'UPDATE moves SET ply = 0',
    'INSERT INTO moves (ply) VALUES (1)',
    'CREATE TABLE mine ()',
    'CREATE TABLE public.mine ()',
    'CREATE TEMP TABLE mine ()',
    'CREATE SCHEMA mine',
    'DROP VIEW games',
    `SELECT lo_from_bytea(0, 'x')`,
    'SELECT lo_creat(-1)',
    `SELECT pg_logical_emit_message(false, 'a', 'b'::text)`,
    `SELECT pg_notify('a', 'b')`,
    'TABLE public.players',
    'TABLE public.analyst_login',
    'TABLE pg_authid',
    'TABLE pg_statistic',
    `SELECT pg_read_file('PG_VERSION')`,
    'SET ROLE outflank',
    'PREPARE locker AS DELETE FROM public.events',
    'SELECT FROM events FOR UPDATE',
    'BEGIN; LOCK events IN SHARE MODE',
    'SELECT pg_advisory_lock(1)',
    'SELECT pg_try_advisory_xact_lock_shared(1, 2)',
    'SELECT pg_terminate_backend(pg_backend_pid())',
    'SELECT pg_cancel_backend(pg_backend_pid())',
    'DO $$ BEGIN END $$',
    'SET temp_file_limit = -1',
    'ALTER ROLE CURRENT_USER CONNECTION LIMIT -1',
  ])('is denied %s', async (sql) => {
    const outcome = await analyst.query(sql).catch((error) => error);
    await analyst.query('ROLLBACK');
    expect(outcome.code).toBe('42501');
  });

  it('finds no token hash in a view, in statistics or among running statements', async () => {
    await owner('ANALYZE');
    const holders = await owner(`SELECT table_name FROM information_schema.columns WHERE column_name = 'token_hash'`);
    const hashes = await owner(holders.map((row) => `SELECT token_hash::text FROM ${row.table_name}`).join(' UNION '));
    const views = await owner(`SELECT viewname FROM pg_views WHERE schemaname = 'analytics'`);
    const sources = [...views.map(({ viewname }) => viewname), 'pg_stats', 'pg_stat_activity'];
    const { rows } = await analyst.query(sources.map((name) => `SELECT t::text FROM ${name} t`).join(' UNION ALL '));
    const seen = JSON.stringify(rows);
    expect(hashes).toHaveLength(3);
    expect(hashes.filter(({ token_hash }) => seen.includes(token_hash.slice(2)))).toEqual([]);
    expect((await analyst.query(`SELECT FROM pg_stats WHERE schemaname = 'public'`)).rowCount).toBe(0);
  });

  it('cannot make an error quote a hidden column', async () => {
    await expect(analyst.query('SELECT token_hash::text::integer FROM seats')).rejects.toThrow('does not exist');
    await expect(analyst.query('SELECT p::text::integer FROM public.players p')).rejects.toThrow('permission denied');
  });

  it('reads a view that is added later', async () => {
    await owner('CREATE VIEW analytics.later AS SELECT 1 AS one');
    expect((await analyst.query('TABLE later')).rows).toEqual([{ one: 1 }]);
  });
});

describe('the route', () => {
  it.each([
    `ALTER ROLE CURRENT_USER PASSWORD 'mine'`,
    `ALTER ROLE CURRENT_USER SET work_mem = '2GB'`,
    `ALTER ROLE CURRENT_USER SET role = 'none'; ALTER ROLE CURRENT_USER RESET work_mem`,
  ])('repairs the role after %s', async (sql) => {
    await runSql('SELECT');
    await analyst.query(sql);
    expect((await runSql('SHOW work_mem')).body.rows).toEqual([['16MB']]);
  });

  it('is off while the role has more than it should', async () => {
    await owner(`GRANT pg_read_all_data TO ${role.role}`);
    const answer = await runSql('SELECT');
    await owner(`REVOKE pg_read_all_data FROM ${role.role}`);
    expect(answer).toMatchObject(problem(503, 'unavailable', { detail: expect.stringContaining('pg_read_all_data') }));
  });

  it('is off until a plain owner gets CREATEROLE, and then works, with gaps that a superuser can close', async () => {
    const name = `owner_${randomBytes(6).toString('hex')}`;
    await owner(`CREATE ROLE ${name} LOGIN PASSWORD 'secret'`);
    const { url, drop } = await createEmptyDatabase(`OWNER ${name}`);
    const node = await server.startNode(
      { sql: { timeoutMs: 2000 } },
      Object.assign(new URL(url), { username: name, password: 'secret' }).href,
    );
    try {
      const off = problem(503, 'unavailable', { detail: expect.stringContaining(`"${name}" CREATEROLE`) });
      expect(await runSql('TABLE status', node)).toMatchObject(off);
      await owner(`ALTER ROLE ${name} CREATEROLE`);
      expect((await runSql('SELECT count(*) FROM games', node)).body.rows).toEqual([[0]]);
      expect(await runSql('TABLE public.players', node)).toMatchObject(problem(400, 'invalid-sql'));

      const loose = await setUpRole(node.database);
      expect(loose.gaps).toContain('take advisory locks');
      expect(loose.gaps.join()).not.toMatch(/temporary tables|schema/);
      const locker = await unrestrictedSession(urlFor(loose, url));
      await locker.query('SELECT pg_advisory_lock(1)').catch(() => undefined);
      expect(await locker.ended).toBeDefined();

      const schemas = [{ entities: [], migrations: node.database.dataSource.options.migrations }];
      const superuser = await Database.open({ url, schemas });
      await setUpRole(superuser).finally(() => superuser.close());
      expect((await setUpRole(node.database)).gaps).toEqual([]);
      // The owner still takes the lock that migrations need.
      await (await Database.open({ url: node.database.url, schemas })).close();
    } finally {
      await node.close();
      await drop();
    }
  });
});

it.each([
  ['postgresql://ada:p%40ss@db:5433/games?sslmode=verify-full', 'postgres://r:p@db:5433/games?sslmode=verify-full'],
  ['postgres://ada@/games?host=/run/postgresql&password=x', 'postgres://r:p@/games?host=/run/postgresql'],
  ['postgres://db?user=ada', 'postgres://r:p@db/named'],
])("puts the analyst in the owner's place in %s", (given, wanted) => {
  expect(urlFor({ role: 'r', password: 'p', database: 'named' }, given)).toBe(wanted);
  expect(new Client(wanted)).toMatchObject({ user: 'r', password: 'p' });
});

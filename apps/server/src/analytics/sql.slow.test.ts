import { OutflankClient } from '@outflank/client';
import { Projections } from '@outflank/event-store';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, token, seats, game;
beforeAll(async () => {
  server = await startTestServer();
  ({ token } = await server.key('analyst'));
  seats = { black: await server.player('Ada'), white: await server.player('Bo') };
  [game] = await server.play(await server.game(seats), seats, ['f5']);
  await server.app.get(Projections).catchUp('analytics');
});
afterAll(() => server.stop());

const ask = (sql, node = server) => node.call('POST', '/v1/analytics/sql', { token, body: { sql } });
const rowsOf = async (sql) => (await server.post('/v1/analytics/sql', token, { sql })).rows;
const owner = async (sql) => (await server.database.pool.query(sql)).rows;
const SESSIONS = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename <> current_user`;
const RUNAWAY = 'SELECT count(*) AS runaway FROM (SELECT generate_series(1, 1e12::bigint)) numbers';

describe('an answer', () => {
  it('has columns, types, rows and the sequence that it reflects', async () => {
    const analytics = new OutflankClient({ url: server.url, token }).analytics;
    expect(await analytics.sql('SELECT move, count(*), 1 AS move FROM moves GROUP BY 1; -- all')).toEqual({
      columns: ['move', 'count', 'move'],
      types: ['text', 'bigint', 'integer'],
      rows: [['f5', 1, 1]],
      truncated: false,
      asOf: (await analytics.status()).head,
    });
  });

  it('is for analysts and admins', async () => {
    const as = (caller) => server.call('POST', '/v1/analytics/sql', { token: caller, body: { sql: 'TABLE status' } });
    expect(await as(undefined)).toMatchObject(problem(401, 'unauthenticated'));
    expect(await as(seats.black.token)).toMatchObject(problem(403, 'forbidden'));
    expect((await as(ADMIN_TOKEN)).status).toBe(200);
  });

  it('gives each value its natural form in JSON, or else its text', async () => {
    const values = [
      ['9007199254740991::bigint', 9007199254740991],
      ['9007199254740993::bigint', '9007199254740993'],
      ['100 / 3.0', 100 / 3],
      ['1e-400::numeric = 0', false],
      ['1e-400::numeric', `0.${'0'.repeat(399)}1`],
      [`'NaN'::numeric`, 'NaN'],
      [`'-Infinity'::float8`, '-Infinity'],
      ['NULL::integer', null],
      [`date '2025-01-30'`, '2025-01-30'],
      [`timestamptz '2025-01-30 01:00+02'`, '2025-01-29T23:00:00.000Z'],
      [`timestamp '2025-01-30 01:00:00.123456'`, '2025-01-30T01:00:00.123456Z'],
      [`timestamptz 'infinity'`, 'infinity'],
      [`interval '90 minutes'`, 'PT1H30M'],
      [`'{"a": [1, null]}'::jsonb`, { a: [1, null] }],
      [`(repeat('[', 5000) || repeat(']', 5000))::json`, '['.repeat(5000) + ']'.repeat(5000)],
      ['ARRAY[[1::bigint, NULL]]', [[1, null]]],
      [`ARRAY['a,"b', 'NULL']`, ['a,"b', 'NULL']],
    ];
    expect(await rowsOf(`SELECT ${values.map(([sql]) => sql).join()}`)).toEqual([values.map(([, value]) => value)]);
  });

  it.each([
    ['SELECT generate_series(1, 10000)', 10_000, false],
    ['SELECT generate_series(1, 1e12::bigint)', 10_000, true],
    [`SELECT repeat('x', 3000000) FROM generate_series(1, 9000)`, 2, true],
    ['SELECT 1 WHERE false', 0, false],
  ])('to %s has %i rows', async (sql, count, truncated) => {
    const { body } = await ask(sql);
    expect([body.columns.length, body.rows.length, body.truncated]).toEqual([1, count, truncated]);
  });

  it('is refused where one row is too large, and an error is kept short', async () => {
    expect(await ask(`SELECT repeat('x', 20000000)`)).toMatchObject(problem(413, 'too-large'));
    expect((await ask(`SELECT repeat('x', 100000)::integer`)).body.detail).toHaveLength(2001);
  });
});

describe('a refusal', () => {
  it("carries Postgres's message, position, hint and code", async () => {
    expect(await ask(`SELECT '😀',\n  plie FROM games`)).toMatchObject(
      problem(400, 'invalid-sql', {
        detail: 'column "plie" does not exist',
        position: 15,
        hint: expect.stringContaining('games.plies'),
        sqlState: '42703',
      }),
    );
  });

  it.each([
    ['SELECT 1; SELECT 2', 'multiple commands'],
    ['; -- nothing', 'gives rows'],
    ['SET statement_timeout = 0', 'gives rows'],
    ['COMMIT', 'gives rows'],
    ['COPY (TABLE games) TO STDOUT', '/v1/exports'],
    ['COPY games FROM STDIN', 'permission denied'],
    ['SELECT $1::integer', 'parameters'],
    ['DELETE FROM events', 'permission denied'],
    ['ALTER ROLE CURRENT_USER PASSWORD NULL', 'read-only'],
    [`SELECT set_config('transaction_read_only', 'off', true)`, 'before any query'],
    [`SELECT set_config('role', 'outflank', true)`, 'permission denied'],
    [`PREPARE TRANSACTION 'kept'`, 'WITH HOLD'],
    ['TABLE public.players', 'permission denied'],
    ['SELECT pg_advisory_lock(1)', 'permission denied'],
  ])('of %s says "%s"', async (sql, words) => {
    expect(await ask(sql)).toMatchObject(problem(400, 'invalid-sql', { detail: expect.stringContaining(words) }));
  });
});

describe('a query', () => {
  it('leaves neither a setting nor a session behind', async () => {
    await rowsOf(`SELECT set_config('work_mem', '1GB', false)`);
    expect(await rowsOf('SHOW work_mem')).toEqual([['16MB']]);
    await until(async () => (await owner(SESSIONS)).length === 0);
  });

  it('cannot lift its time limit', async () => {
    const node = await server.startNode({ sql: { timeoutMs: 1500 } });
    const answer = await ask(`SELECT set_config('statement_timeout', '0', false), (${RUNAWAY})`, node);
    await node.close();
    expect(answer).toMatchObject(problem(400, 'query-timeout'));
    await until(async () => (await owner(SESSIONS)).length === 0);
  });

  it('runs beside play, keeps others waiting only so long, and stops when its caller hangs up', async () => {
    const patient = await startTestServer({ sql: { timeoutMs: 600_000, maxConcurrent: 1, waitMs: 50 } });
    const players = { black: await patient.player(), white: await patient.player() };
    const count = async () => (await patient.database.pool.query(`${SESSIONS} AND query LIKE '%runaway%'`)).rowCount;
    const caller = new AbortController();
    const { analytics } = new OutflankClient({ url: patient.url, token: ADMIN_TOKEN, signal: caller.signal });
    const runaway = analytics.sql(`${RUNAWAY}, status`).catch((error) => error);
    try {
      await until(async () => (await count()) === 1);
      expect(await patient.play(await patient.game(players), players, ['f5', 'd6'])).toHaveLength(2);
      const second = await patient.call('POST', '/v1/analytics/sql', { token: ADMIN_TOKEN, body: { sql: 'SELECT' } });
      expect(second).toMatchObject(problem(503, 'unavailable'));
      expect(await count()).toBe(1);

      caller.abort();
      expect((await runaway).name).toBe('AbortError');
      await until(async () => (await count()) === 0);
    } finally {
      await patient.stop();
    }
  });

  it('is answered at the read URL where there is one', async () => {
    const node = await server.startNode({ readUrl: `${server.databaseUrl}?application_name=replica` });
    const { body } = await ask(`SELECT current_setting('application_name'), id FROM games`, node);
    await node.close();
    expect(body.rows).toEqual([['replica', game.id]]);
  });
});

import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OutflankClient } from '@outflank/client';
import { askDuckDb } from '../../../../test/duckdb';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const PATH = '/v1/analytics/sql/download';
const ROWS = 200_000;
/** Far more than the sockets can hold, in fewer rows than the limit. */
const LARGE = `SELECT repeat('x', 10000) FROM generate_series(1, ${ROWS})`;
const RUNAWAY = 'SELECT count(*) AS runaway FROM (SELECT generate_series(1, 1e12::bigint)) numbers';
const LATE_ERROR = 'SELECT 1 / (150000 - generate_series(1, 150000))';

let server, folder;
beforeAll(async () => {
  server = await startTestServer({ sql: { downloadRows: ROWS } });
  folder = mkdtempSync(join(tmpdir(), 'outflank-sql-'));
});
afterAll(() => server.stop().then(() => rmSync(folder, { recursive: true })));

const clientOf = (node = server, options = {}) =>
  new OutflankClient({ url: node.url, token: ADMIN_TOKEN, retry: { forMs: 0 }, ...options }).analytics;
const bytesOf = async ({ body }) => Buffer.from(await new Response(body).arrayBuffer());
const csv = async (sql, node?) => (await bytesOf(await clientOf(node).download(sql))).toString();
async function parquet(sql, question = 'FROM read_parquet($1)') {
  const path = join(folder, 'answer.parquet');
  writeFileSync(path, await bytesOf(await clientOf().download(sql, 'parquet')));
  return askDuckDb(question, path);
}

const OPEN = `FROM pg_stat_activity WHERE datname = current_database()
  AND (usename <> current_user OR application_name LIKE 'outflank download %')`;
const sessions = async (where = 'true', node = server) =>
  (await node.database.pool.query(`SELECT ${OPEN} AND ${where}`)).rowCount;
const noSession = () => until(async () => (await sessions()) === 0);

/** A download with no SDK, whose reader takes nothing yet. */
async function begin(sql, node = server) {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' };
  const sent = request(node.url + PATH, { method: 'POST', headers }).end(JSON.stringify({ sql }));
  const [response] = await once(sent, 'response');
  expect(response.statusCode).toBe(200);
  return response.on('error', () => undefined);
}

describe('a whole answer', () => {
  it('has every row up to the limit, and says how many', async () => {
    const sql = `SELECT generate_series(1, ${ROWS}) AS n, ARRAY[1, 2] AS list`;
    const download = await clientOf().download(sql);
    const lines = (await bytesOf(download)).toString().split('\n');
    expect([download.rows, lines.length, lines.at(-2)]).toEqual([ROWS, ROWS + 2, `${ROWS},"[1,2]"`]);
    const { rows } = await parquet(sql, 'SELECT count(DISTINCT n) AS n, sum(list[2]) AS sum FROM read_parquet($1)');
    expect(rows).toEqual([{ n: ROWS, sum: 2 * ROWS }]);
    await noSession();
  });

  it('keeps text as text and numbers as numbers in CSV', async () => {
    const cells = [
      [`'=1+1'`, "'=1+1"],
      [`'-3'`, "'-3"],
      ['-3', '-3'],
      ['-9007199254740993', '-9007199254740993'],
      ['-100 / 3.0', '-33.3333333333333333'],
      [`'-4'::jsonb`, '-4'],
      [`'"@a"'::jsonb`, "'@a"],
      [`'[12345678901234567890]'::jsonb`, '[12345678901234567890]'],
      [`ARRAY['é', NULL]`, '"[""é"",null]"'],
      ['NULL', ''],
      [`''`, '""'],
      [`timestamptz '2025-01-30 01:00+02'`, '2025-01-29T23:00:00.000Z'],
    ];
    const lines = [cells.map(() => "'=a"), cells.map(([, cell]) => cell), []].map((line) => line.join());
    expect(await csv(`SELECT ${cells.map(([sql]) => `${sql} AS "=a"`).join()}`)).toBe(lines.join('\n'));
  });

  it('keeps types in Parquet, or else the exact text', async () => {
    const values = [
      ['true', 'BOOLEAN', 'true'],
      ['NULL::integer', 'INTEGER', null],
      ['-9007199254740993', 'BIGINT', '-9007199254740993'],
      [`'NaN'::float8`, 'DOUBLE', 'nan'],
      ['-1.5', 'DOUBLE', '-1.5'],
      ['(-12345678901234567890.1)::numeric(30, 2)', 'DECIMAL(30,2)', '-12345678901234567890.10'],
      ['12345678901234567890', 'VARCHAR', '12345678901234567890'],
      [`date '1969-01-30'`, 'DATE', '1969-01-30'],
      [`date 'infinity'`, 'VARCHAR', 'infinity'],
      [`timestamp '1969-01-30 01:00:00.123456'`, 'TIMESTAMP', '1969-01-30 01:00:00.123456'],
      [`timestamptz '2025-01-30 12:00Z'`, 'TIMESTAMP WITH TIME ZONE', expect.stringMatching(/^2025-01-3/)],
      ['ARRAY[9007199254740993, NULL]', 'BIGINT[]', '[9007199254740993, NULL]'],
      [`'{}'::text[]`, 'VARCHAR[]', '[]'],
      ['NULL::date[]', 'DATE[]', null],
      ['ARRAY[[1], [2]]', 'VARCHAR', '[[1],[2]]'],
      [`'{"a": 12345678901234567890}'::jsonb`, 'VARCHAR', '{"a": 12345678901234567890}'],
      [`'=é'`, 'VARCHAR', '=é'],
    ];
    const sql = `SELECT ${values.map(([value], index) => `${value} AS c${index}`).join()}`;
    expect(Object.values((await parquet(sql)).types)).toEqual(values.map(([, type]) => type));
    const { rows } = await parquet(sql, 'SELECT COLUMNS(*)::VARCHAR FROM read_parquet($1)');
    expect(Object.values(rows[0])).toEqual(values.map(([, , text]) => text));
  });

  it('gives each column of Parquet a name of its own', async () => {
    const { rows } = await parquet('SELECT 1 AS a, 2 AS "A", 3 AS a_2, 4, 5, 6 AS "é.b, c", 7 AS constructor');
    expect(rows).toEqual([{ a: 1, A_3: 2, a_2: 3, '?column?': 4, '?column?_2': 5, 'é.b, c': 6, constructor: 7 }]);
  });

  it('may have the rows that take most memory to write', async () => {
    expect(await csv('SELECT repeat(chr(1), 990000) AS a')).toHaveLength(3 + 6 * 990_000);
    const lists = 'SELECT array_fill(1::bigint, ARRAY[490000]) AS a';
    expect((await parquet(lists, 'SELECT len(a) AS n FROM read_parquet($1)')).rows).toEqual([{ n: 490_000 }]);
  });

  it('has its columns even with no rows', async () => {
    expect(await csv('SELECT ply FROM moves')).toBe('ply\n');
    expect(await parquet('SELECT ply FROM moves')).toEqual({ types: { ply: 'INTEGER' }, rows: [] });
  });
});

describe('a download that fails', () => {
  it.each([
    ['SELECT plie FROM games', 400, 'does not exist'],
    ['SELECT 1; SELECT 2', 400, 'multiple commands'],
    ['COMMIT', 400, 'gives rows'],
    ['COPY (TABLE games) TO STDOUT', 400, 'COPY does not work'],
    ['TABLE public.players', 400, 'permission denied'],
    ['ALTER ROLE CURRENT_USER PASSWORD NULL', 400, 'read-only'],
    ['SELECT array_fill(1, ARRAY[3000000])', 413, 'over 1 MB'],
  ])('at the start of %s has an error status', async (sql, status, words) => {
    const answer = await server.call('POST', PATH, { token: ADMIN_TOKEN, body: { sql } });
    expect(answer).toMatchObject({ status, body: { detail: expect.stringContaining(words) } });
  });

  it('on the way says why in the SDK', async () => {
    await expect(csv(LATE_ERROR)).rejects.toMatchObject({ code: 'invalid-sql', detail: 'division by zero' });
    await expect(parquet(`SELECT generate_series(0, ${ROWS})`)).rejects.toMatchObject({ code: 'too-large' });
    const late = 'SELECT CASE n WHEN 150000 THEN 1e20 ELSE 1 END FROM generate_series(1, 150000) n';
    await expect(parquet(late)).rejects.toMatchObject({ code: 'format-cannot-hold' });
    await noSession();
  });

  it('on the way ends with its cause, and with no last chunk', async () => {
    const response = await begin(LATE_ERROR);
    let text = '';
    const [error] = await once(
      response.on('data', (chunk) => (text += chunk)),
      'error',
    );
    expect([error.code, text.split('\n').at(-2)]).toEqual([
      'ECONNRESET',
      'ERROR: this file is incomplete. division by zero',
    ]);
  });

  it('with its node fails in the SDK', async () => {
    const node = await server.startNode();
    const download = await clientOf(node).download(LARGE);
    await node.close();
    await expect(bytesOf(download)).rejects.toMatchObject({ code: 'unreachable' });
    await noSession();
  });
});

describe('its session', () => {
  it('ends when the reader hangs up, even before the first row', async () => {
    (await begin(LARGE)).destroy();
    await noSession();
    const caller = new AbortController();
    const runaway = clientOf(server, { signal: caller.signal }).download(RUNAWAY);
    await until(() => sessions(`query LIKE '%runaway%'`));
    caller.abort();
    await expect(runaway).rejects.toMatchObject({ name: 'AbortError' });
    await noSession();
  });

  it('ends when the reader stalls', async () => {
    const response = await begin(LARGE, await server.startNode({ exports: { stallMs: 300 } }));
    await noSession();
    await expect(response.toArray()).rejects.toMatchObject({ code: 'ECONNRESET' });
  });

  it('ends at either time limit', async () => {
    const node = await server.startNode({ sql: { downloadSilenceMs: 500, downloadMs: 3000 } });
    const unread = await clientOf(node).download(LARGE);
    await expect(csv(RUNAWAY, node)).rejects.toMatchObject({ detail: expect.stringContaining('no rows for 0.5 s') });
    await noSession();
    await expect(bytesOf(unread)).rejects.toMatchObject({ code: 'query-timeout' });
  });

  it("outlasts a query's limit, on which every node insists for other sessions", async () => {
    const node = await server.startNode({ sql: { timeoutMs: 1000 } });
    expect(await csv('SELECT 1 AS n FROM pg_sleep(2)', node)).toBe('n\n1\n');
    await node.close();
  });
});

it("answers another key's query and download while one key asks for all that it can", async () => {
  const node = await startTestServer({ sql: { timeoutMs: 600_000 } });
  const caller = new AbortController();
  const greedy = clientOf(node, { signal: caller.signal });
  const sleep = 'SELECT pg_sleep(600)';
  const asked = Promise.allSettled([1, 2, 3, 4].flatMap(() => [greedy.sql(sleep), greedy.download(sleep)]));
  try {
    await until(async () => (await sessions(`wait_event = 'PgSleep'`, node)) === 4);
    const { token } = await node.key('analyst');
    const ask = (path) => node.call('POST', path, { token, body: { sql: 'SELECT 1 AS n' } });
    expect([(await ask('/v1/analytics/sql')).body.rows, (await ask(PATH)).text]).toEqual([[[1]], 'n\n1\n']);
    expect(await node.call('POST', PATH, { token: (await node.player()).token, body: { sql: sleep } })).toMatchObject(
      problem(403, 'forbidden'),
    );
  } finally {
    caller.abort();
    await asked;
    await node.stop();
  }
});

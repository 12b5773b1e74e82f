import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { askDuckDb } from '../../../../test/duckdb';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

/** More than the sockets between the server and a reader can hold, and than one row group of Parquet. */
const MOVES = 150_000;
const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };

let server;
beforeAll(async () => {
  server = await startTestServer({ exports: { maxConcurrent: 1 } });
  await server.database.pool.query(
    `INSERT INTO stats_moves (game_id, ply, seat, move, at)
     SELECT '00000000-0000-4000-8000-000000000000', n, 'black', repeat('a', 100), now() FROM generate_series(1, $1) n`,
    [MOVES],
  );
});
afterAll(() => server.stop());

const OWN = `FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'outflank export'`;
const sessions = async (where = 'true') => (await server.database.pool.query(`SELECT ${OWN} AND ${where}`)).rowCount;
const noSession = () => until(async () => (await sessions()) === 0);

/** A download whose reader takes nothing. */
async function begin(node = server) {
  const [response] = await once(get(`${node.url}/v1/exports/moves`, { headers }), 'response');
  expect([response.statusCode, response.headers['outflank-rows']]).toEqual([200, String(MOVES)]);
  return response.on('error', () => undefined);
}
const expectCutOff = (response) => expect(finished(response.resume())).rejects.toMatchObject({ code: 'ECONNRESET' });

it('writes Parquet of several row groups', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'outflank-exports-'));
  const path = join(folder, 'moves.parquet');
  const response = await fetch(`${server.url}/v1/exports/moves?format=parquet`, { headers });
  writeFileSync(path, Buffer.from(await response.arrayBuffer()));
  const { rows } = await askDuckDb('SELECT count(DISTINCT ply) AS plies, count(*) AS n FROM read_parquet($1)', path);
  rmSync(folder, { recursive: true });
  expect(rows).toEqual([{ plies: MOVES, n: MOVES }]);
});

it('refuses one export too many, until a reader hangs up', async () => {
  const response = await begin();
  const another = () => server.call('GET', '/v1/exports/games', { token: ADMIN_TOKEN });
  expect(await another()).toMatchObject({ ...problem(429, 'rate-limited'), headers: { 'retry-after': '1' } });
  response.destroy();
  await noSession();
  expect((await another()).status).toBe(200);
  expect(server.logs).toEqual([]);
});

it('logs no outage for a reader that hangs up before the first byte', async () => {
  await server.database.dataSource.transaction(async (manager) => {
    await manager.query('LOCK stats_moves');
    const request = get(`${server.url}/v1/exports/moves`, { headers }).on('error', () => undefined);
    await until(() => sessions(`wait_event_type = 'Lock'`));
    request.destroy();
    await until(async () => (await server.call('HEAD', '/v1/exports/games', { token: ADMIN_TOKEN })).status === 200);
  });
  await noSession();
  expect(server.logs).toEqual([]);
});

it('cuts the download off when its connection to the database is lost', async () => {
  const response = await begin();
  await server.database.pool.query(`SELECT pg_terminate_backend(pid) ${OWN}`);
  await expectCutOff(response);
});

it('answers HEAD with the headers alone', async () => {
  const answer = await server.call('HEAD', '/v1/exports/moves', { token: ADMIN_TOKEN });
  expect(answer).toMatchObject({ status: 200, headers: { 'outflank-rows': String(MOVES) } });
  await noSession();
});

it('keeps room for another key', async () => {
  const node = await server.startNode({ exports: { maxConcurrent: 2, maxPerKey: 1 } });
  const response = await begin(node);
  const as = (token) => node.call('GET', '/v1/exports/games', { token });
  expect(await as(ADMIN_TOKEN)).toMatchObject(problem(429, 'rate-limited'));
  expect((await as((await server.key('analyst')).token)).status).toBe(200);
  response.destroy();
  await noSession();
});

it('drops a reader that stalls', async () => {
  const response = await begin(await server.startNode({ exports: { stallMs: 300 } }));
  await noSession();
  await expectCutOff(response);
});

it('does not hold up a shutdown', async () => {
  const node = await server.startNode();
  const response = await begin(node);
  await node.close();
  await noSession();
  await expectCutOff(response);
});

it('takes its snapshot only after a rebuild that got in first', async () => {
  const { answer } = await server.database.dataSource.transaction(async (manager) => {
    await manager.query(
      `TRUNCATE stats_moves; INSERT INTO stats_moves (game_id, ply, at) VALUES (gen_random_uuid(), 1, now())`,
    );
    const answer = server.call('GET', '/v1/exports/moves', { token: ADMIN_TOKEN });
    await until(() => sessions(`wait_event_type = 'Lock'`));
    return { answer };
  });
  expect(await answer).toMatchObject({ status: 200, headers: { 'outflank-rows': '1' } });
});

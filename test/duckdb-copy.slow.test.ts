import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DuckDBInstance } from '@duckdb/node-api';
import { startAnalysedServer } from '../libs/analytics/test/analysed-server';
import { copiesOf } from './games';
import { ADMIN_TOKEN } from './server';

const SCRIPT = join(__dirname, '../examples/duckdb/sync.mjs');
const folder = mkdtempSync(join(tmpdir(), 'outflank-copy-'));
const file = join(folder, 'copy.duckdb');

let server, other;
beforeAll(async () => ([server, other] = await Promise.all([startAnalysedServer(), startAnalysedServer()])));
afterAll(async () => {
  await Promise.all([server.stop(), other.stop()]);
  rmSync(folder, { recursive: true });
});

async function sync({ url, catchUp }, token = ADMIN_TOKEN) {
  await catchUp();
  await promisify(execFile)(process.execPath, [SCRIPT, file], { env: { OUTFLANK_URL: url, OUTFLANK_TOKEN: token } });
}

async function inCopy(sql: string) {
  const instance = await DuckDBInstance.create(file);
  const connection = await instance.connect();
  const rows = (await connection.runAndReadAll(sql)).getRowObjectsJson();
  connection.closeSync();
  instance.closeSync();
  return rows;
}

async function expectEventsOf(source) {
  const columns = 'sequence::integer AS sequence, stream, version, type, schema_version, data, command, actor';
  const copied = await inCopy(`SELECT ${columns}, epoch_ms("at")::double AS ms FROM events ORDER BY 1`);
  expect(copied.map((row) => ({ ...row, data: JSON.parse(row.data as string) }))).toEqual(
    await source.rows(
      `SELECT ${columns}, (extract(epoch FROM at) * 1000)::float8 AS ms FROM analytics.events ORDER BY 1`,
    ),
  );
}

it('keeps a DuckDB copy current through new games, an erasure, a failed run and a log that is not the same', async () => {
  const names = () => inCopy('SELECT DISTINCT player_name FROM seats WHERE player_name IS NOT NULL ORDER BY 1');
  await server.played('f5 d6', 'black');
  await sync(server);
  await expectEventsOf(server);
  expect(await names()).toEqual([{ player_name: 'Ada' }, { player_name: 'Bo' }]);

  await server.played('f5');
  await server.imported(copiesOf(9, 80));
  await server.call('DELETE', '/v1/players/me', { token: server.seats.black.token });
  await expect(sync(server, 'wrong')).rejects.toThrow(/401/);
  await sync(server);
  await expectEventsOf(server);
  expect(await names()).toEqual([{ player_name: 'Bo' }]);
  expect(await inCopy('SELECT count(*)::integer AS games FROM games')).toEqual([{ games: 82 }]);

  await sync(other);
  await expectEventsOf(other);
});

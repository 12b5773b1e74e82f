import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AnalyticsPool, openExport } from '@outflank/analytics';
import { schemas } from '../../../apps/server/src';
import { backupOf } from '../../../test/backups';
import { query } from '../../../test/database';
import { ADMIN_TOKEN, startNode } from '../../../test/server';
import { Database, PostgresClient, useLocalPostgres } from '.';

const REMEDY = 'sslmode=verify-full&sslrootcert=/path/to/ca.pem';
const folder = mkdtempSync(join(tmpdir(), 'outflank-tls-'));
const trusted = `sslmode=verify-full&sslrootcert=${folder}/ca.pem`;
let postgres, withoutTls;

const open = (parameters, url = postgres.url) => Database.open({ url: `${url}?${parameters}`, schemas });
function certify(name, ...more) {
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' ');
  const files = ['-subj', `/CN=${name}`, '-keyout', `${name}.key`, '-out', `${name}.pem`];
  execFileSync('openssl', [...request, ...files, ...more], { cwd: folder, stdio: 'pipe' });
}

beforeAll(async () => {
  chmodSync(folder, 0o755);
  postgres = await useLocalPostgres({ dataDir: join(folder, 'data'), fsync: false });
  withoutTls = await open('sslmode=require').catch(String);

  certify('ca');
  certify('server', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'subjectAltName=IP:127.0.0.1');
  const { uid, gid } = statSync(join(folder, 'data/postgres/cluster'));
  for (const file of ['server.key', 'server.pem']) chownSync(join(folder, file), uid, gid);
  const [{ hba_file }] = await query(postgres.url, 'SHOW hba_file');
  for (const sql of [
    `ALTER SYSTEM SET ssl_cert_file = '${folder}/server.pem'`,
    `ALTER SYSTEM SET ssl_key_file = '${folder}/server.key'`,
    'ALTER SYSTEM SET ssl = on',
    `COPY (SELECT 'hostssl all all 127.0.0.1/32 scram-sha-256') TO '${hba_file}'`,
    'SELECT pg_reload_conf(), pg_sleep(0.5)',
  ]) {
    await query(postgres.url, sql);
  }
});
afterAll(() => postgres.release().finally(() => rmSync(folder, { recursive: true })));

it.each(['sslmode=require', 'sslmode=verify-full', 'sslrootcert=system', 'sslrootcert=system&sslmode=require'])(
  'refuses a private authority under %s, and gives the remedy',
  (parameters) => expect(open(parameters)).rejects.toThrow(REMEDY),
);

it('gives the same remedy for a replica and an export', async () => {
  const url = `${postgres.url}?sslmode=verify-full&sslrootcert=system`;
  const replica = new AnalyticsPool(url);
  await expect(replica.queryOne('SELECT 1')).rejects.toMatchObject({ stack: expect.stringContaining(REMEDY) });
  await replica.onApplicationShutdown();
  const request = { table: 'games', format: 'csv' };
  await expect(openExport(url, request, new AbortController().signal)).rejects.toThrow(REMEDY);
});

it('names the other causes', async () => {
  expect(withoutTls).toContain('sslmode=disable');
  await expect(open('')).rejects.toThrow('If the server requires TLS, give the URL sslmode=verify-full');
  await expect(open(`${trusted}&host=localhost`)).rejects.toThrow('a host name that the certificate lists');
  await expect(open('sslrootcert=missing.pem')).rejects.toThrow('sslrootcert=missing.pem (ENOENT)');
  await expect(open(`sslrootcert=${folder}`)).rejects.toThrow(`sslrootcert=${folder} (EISDIR)`);
});

it("takes sslrootcert=system to mean Node's own authorities", () => {
  expect(new PostgresClient(`${postgres.url}?sslrootcert=system`).ssl).toEqual({});
});

it("serves SQL, an export and a backup with the authority's certificate", async () => {
  const node = await startNode(await open(trusted));
  try {
    const sql = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
    expect(await node.post('/v1/analytics/sql', ADMIN_TOKEN, { sql })).toMatchObject({ rows: [[true]] });
    const stop = new AbortController();
    const { summary } = await openExport(node.database.url, { table: 'games', format: 'csv' }, stop.signal);
    stop.abort();
    expect(summary.rows).toBe(0);
    expect((await backupOf(node.database)).length).toBeGreaterThan(0);
  } finally {
    await node.close();
  }
});

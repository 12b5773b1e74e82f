import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { transformFileSync } from '@swc/core';
import { Database, useLocalPostgres } from '..';
import { query } from '../../../../test/database';
import { ProcessLocks } from './process-locks';
import { Deadline } from './deadline';
import { isRunning } from './processes';

const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'outflank-local-')));
const template = join(scratch, 'template');
const cleanups = [];
let dataDir;
let count = 0;

const inPostgresDir = (...names) => join(dataDir, 'postgres', ...names);
const pidFile = () => inPostgresDir('cluster', 'postmaster.pid');
const postgresPid = () => parseInt(fs.readFileSync(pidFile(), 'utf8'));
const portOf = (url) => Number(new URL(url).port);
const copyTemplate = () => fs.cpSync(template, dataDir, { recursive: true });

async function until(condition) {
  while (!(await condition())) await sleep(10);
}

async function use(options = {}) {
  const postgres = await useLocalPostgres({ dataDir, ...options });
  cleanups.push(() => postgres.release());
  return postgres;
}

async function killPostgres() {
  const pid = postgresPid();
  process.kill(pid, 'SIGKILL');
  await until(() => !isRunning(pid));
}

async function occupy(port) {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(port, '127.0.0.1'), 'listening');
  cleanups.push(() => server.close());
  return server;
}

/** Another process that takes a lease and prints its URL. On SIGINT it prints a query's answer and releases. */
function node(then = `process.stdin.on('end', () => process.exit()).resume()`) {
  const script = `
    require(${JSON.stringify(join(scratch, 'built/local/use-local-postgres'))})
      .useLocalPostgres({ dataDir: ${JSON.stringify(dataDir)} })
      .then(({ url, release }) => {
        process.on('SIGINT', async () => {
          const client = new (require('pg').Client)(url);
          await client.connect();
          console.log((await client.query("SELECT 'drained' AS a, pg_sleep(0.1)")).rows[0].a);
          await client.end().then(release);
          process.exit();
        });
        console.log(url);
        ${then};
      })`;
  const env = { ...process.env, NODE_PATH: join(require.resolve('pg/package.json'), '../..') };
  const child = spawn(process.execPath, ['-e', script], { env, detached: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exited = once(child, 'exit');
  const send = (signal, target = child.pid) => process.kill(target, signal) && exited;
  cleanups.push(() => child.exitCode === null && child.signalCode === null && send('SIGKILL'));
  return { pid: child.pid, exited, send, line: async () => (await lines.next()).value };
}

beforeAll(async () => {
  fs.chmodSync(scratch, 0o755);
  const source = join(__dirname, '..');
  for (const name of fs.readdirSync(source, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file))) {
    const options = { jsc: { target: 'es2022', parser: { syntax: 'typescript', decorators: true } } };
    const { code } = transformFileSync(join(source, name), { ...options, module: { type: 'commonjs' } });
    const built = join(scratch, 'built', name.replace(/ts$/, 'js'));
    fs.mkdirSync(dirname(built), { recursive: true });
    fs.writeFileSync(built, code);
  }
  const { url, release } = await useLocalPostgres({ dataDir: template });
  await query(url, 'CREATE TABLE moves (square text)');
  await release();
});
beforeEach(() => {
  dataDir = join(scratch, `data ${++count}`);
});
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  fs.rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
});
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

describe('a first start', () => {
  it('makes a private, durable UTF8 database, under any path and umask', async () => {
    dataDir = join(dataDir, `it's "é" $HOME`, 'long'.repeat(40));
    const umask = process.umask(0o077);
    const { url } = await use().finally(() => process.umask(umask));
    const names = `'fsync', 'listen_addresses', 'server_encoding', 'unix_socket_directories'`;
    const settings = await query(url, `SELECT setting FROM pg_settings WHERE name IN (${names}) ORDER BY name`);
    expect(settings.map(({ setting }) => setting)).toEqual(['on', '127.0.0.1', 'UTF8', '']);
    expect(await query(url, 'SELECT DISTINCT auth_method AS a FROM pg_hba_file_rules')).toEqual([
      { a: 'scram-sha-256' },
    ]);
    await expect(query(url.replace(/:\w+@/, ':wrong@'), 'SELECT 1')).rejects.toThrow('password authentication failed');
    expect(fs.statSync(inPostgresDir('password')).mode & 0o777).toBe(0o600);
    expect(fs.readFileSync(inPostgresDir('password'), 'utf8')).not.toBe(
      fs.readFileSync(`${template}/postgres/password`, 'utf8'),
    );
  });

  it('gives three processes at once one cluster, which the last to leave stops', async () => {
    const nodes = [node(), node(), node()];
    const urls = await Promise.all(nodes.map(({ line }) => line()));
    expect(urls).toEqual(Array(3).fill(expect.stringMatching(/^postgres:/)));
    expect(new Set(urls).size).toBe(1);
    const pid = postgresPid();
    await nodes[0].send('SIGINT');
    expect(await query(urls[0], 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
    await Promise.all([nodes[1].send('SIGINT'), nodes[2].send('SIGINT')]);
    expect(isRunning(pid)).toBe(false);
  });

  it('needs no repair after being killed during initdb', async () => {
    const victim = node();
    const drafts = () => fs.readdirSync(inPostgresDir()).filter((name) => name.startsWith('initdb-'));
    await until(
      () => fs.existsSync(inPostgresDir()) && drafts().some((name) => fs.existsSync(inPostgresDir(name, 'PG_VERSION'))),
    );
    await victim.send('SIGKILL', -victim.pid);
    expect(fs.existsSync(inPostgresDir('cluster'))).toBe(false);
    expect(await query((await use()).url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
    expect(drafts()).toEqual([]);
  });
});

describe('a later start', () => {
  beforeEach(copyTemplate);

  it('keeps its URL, unless the port is taken', async () => {
    const first = await use();
    await first.release();
    const second = await use();
    expect(second.url).toBe(first.url);
    await second.release();

    await occupy(portOf(first.url));
    const log = jest.fn();
    const { url } = await use({ log });
    expect(log).toHaveBeenCalledWith(`Port ${portOf(first.url)} is taken: the local database moves to ${portOf(url)}.`);
    expect(await query(url, 'SELECT * FROM moves')).toEqual([]);
  });

  it('adopts the Postgres of a killed process, and ignores its lease', async () => {
    const victim = node();
    const url = await victim.line();
    const pid = postgresPid();
    await victim.send('SIGKILL');
    const adopted = await use();
    expect([adopted.url, postgresPid()]).toEqual([url, pid]);
    await adopted.release();
    expect(isRunning(pid)).toBe(false);
  });

  it.each([
    ['is as Postgres left it', (text) => text],
    ['names a process that is something else', (text, pid) => text.replace(/\d+/, pid)],
    ['is empty', () => ''],
  ])('recovers every commit after a crash, when the pid file %s', async (_name, edit) => {
    const { uid, gid } = await use().then(async ({ url }) => {
      await query(url, `INSERT INTO moves VALUES ('d3')`);
      return fs.statSync(pidFile());
    });
    await killPostgres();
    const unrelated = spawn('sleep', ['60'], { uid, gid, cwd: '/' });
    cleanups.push(() => unrelated.kill());
    fs.writeFileSync(pidFile(), edit(fs.readFileSync(pidFile(), 'utf8'), unrelated.pid));
    expect(await query((await use()).url, 'SELECT * FROM moves')).toEqual([{ square: 'd3' }]);
    expect(isRunning(unrelated.pid)).toBe(true);
  });

  it('does not take the Postgres of the directory it was copied from for its own', async () => {
    const original = await use();
    const copiedPidFile = fs.readFileSync(pidFile());
    dataDir += ' copy';
    copyTemplate();
    fs.writeFileSync(pidFile(), copiedPidFile);
    const copy = await use();
    await query(copy.url, `INSERT INTO moves VALUES ('d3')`);
    await copy.release();
    expect(await query(original.url, 'SELECT * FROM moves')).toEqual([]);
  });

  it('replaces a lost password', async () => {
    fs.rmSync(inPostgresDir('password'));
    expect(await query((await use()).url, 'SELECT * FROM moves')).toEqual([]);
  });

  it("quotes Postgres's log when it fails, and keeps no lease or lock", async () => {
    fs.appendFileSync(inPostgresDir('cluster', 'postgresql.conf'), 'shared_buffers = lots\n');
    await expect(use()).rejects.toThrow('invalid value for parameter "shared_buffers": "lots"');
    expect([...fs.readdirSync(inPostgresDir('leases')), ...fs.readdirSync(inPostgresDir('lock'))]).toEqual([]);
  });

  it('never builds over a damaged cluster', async () => {
    fs.rmSync(inPostgresDir('cluster', 'PG_VERSION'));
    await expect(use()).rejects.toThrow('has no PG_VERSION file');
    expect(fs.existsSync(inPostgresDir('cluster', 'base'))).toBe(true);
  });
});

describe('leaving', () => {
  beforeEach(copyTemplate);

  it('lets a process drain after Ctrl-C reaches its whole group', async () => {
    const server = node();
    await server.line();
    const pid = postgresPid();
    await server.send('SIGINT', -server.pid);
    expect(await server.line()).toBe('drained');
    expect(isRunning(pid)).toBe(false);
  });

  it('stops Postgres when the last process exits without releasing', async () => {
    await node('process.exit(1)').exited;
    await until(() => !fs.existsSync(pidFile()));
    expect(fs.readFileSync(inPostgresDir('postgres.log'), 'utf8')).toContain('received fast shutdown request');
  });

  it("keeps a failed query's text out of Postgres's log", async () => {
    await expect(query((await use()).url, `SELECT 'Ada', 1 / 0`)).rejects.toThrow('division by zero');
    const log = fs.readFileSync(inPostgresDir('postgres.log'), 'utf8');
    expect(log).toContain('division by zero');
    expect(log).not.toContain('Ada');
  });

  it('gives up one lease however often it is released', async () => {
    const [first, second] = await Promise.all([use(), use()]);
    await Promise.all([first.release(), first.release()]);
    expect(await query(second.url, 'SELECT * FROM moves')).toEqual([]);
  });
});

describe('supervising', () => {
  beforeEach(copyTemplate);

  it('brings a killed Postgres back under an open pool, and not after release', async () => {
    const lines = [];
    const { url, release } = await use({ supervise: true, log: (line) => lines.push(line) });
    const database = await Database.open({ url, schemas: [] });
    cleanups.push(() => database.close());
    await database.pool.query(`INSERT INTO moves VALUES ('d3')`);
    await Promise.all([new Promise((resolve) => database.onReset(resolve)), killPostgres()]);
    await until(() => lines.includes('The local Postgres is running again.'));
    expect((await database.pool.query('SELECT * FROM moves')).rows).toEqual([{ square: 'd3' }]);

    await release();
    await sleep(500);
    expect(fs.existsSync(pidFile())).toBe(false);
  });

  it('waits for its own port rather than moving', async () => {
    const lines = [];
    const { url } = await use({ supervise: true, log: (line) => lines.push(line) });
    // Holding the lock keeps the supervisor back until the port is taken.
    const portHolder = await new ProcessLocks(inPostgresDir('lock')).exclusively(
      new Deadline(60, () => {}),
      async () => {
        await killPostgres();
        return occupy(portOf(url));
      },
    );
    await until(() => lines.some((line) => line.includes('could not bind')));
    portHolder.close();
    await until(() => lines.includes('The local Postgres is running again.'));
    expect(await query(url, 'SELECT * FROM moves')).toEqual([]);
  });
});

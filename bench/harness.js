// What every benchmark uses: a Postgres of their own, and the built `outflank` command.
const { spawn } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { chmod, mkdtemp, rm } = require('node:fs/promises');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { createInterface } = require('node:readline');
const { text } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');
const { Client } = require('pg');

const built = (path) => require(join(__dirname, '../dist', path, 'src'));
const BINARY = join(__dirname, '../dist/apps/cli/src/main.js');
const MAX_RUN_MS = 30 * 60_000;
const ADMIN = randomUUID();

async function query(url, sql, values) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

/** `use` gets a folder that Postgres can write to, and ways to make databases. A `dataDir` is kept afterwards. */
async function withCluster(use, dataDir) {
  const { Database, useLocalPostgres } = built('libs/database');
  const folder = await mkdtemp(join(tmpdir(), 'outflank-benchmark-'));
  // Under root, Postgres runs as another user.
  await chmod(folder, 0o1733);
  const postgres = await useLocalPostgres({ dataDir: dataDir ?? join(folder, 'data') });
  const urlOf = (name) => Object.assign(new URL(postgres.url), { pathname: `bench_${name}` }).href;
  const emptyDatabase = async (name) => {
    await query(postgres.url, `DROP DATABASE IF EXISTS bench_${name} WITH (FORCE)`);
    await query(postgres.url, `CREATE DATABASE bench_${name}`);
    return urlOf(name);
  };
  const newDatabase = async (name) => {
    const url = await emptyDatabase(name);
    await (await Database.open({ url, schemas: built('apps/server').schemas })).close();
    return url;
  };
  const keptDatabase = async (name) => {
    const found = await query(postgres.url, 'SELECT FROM pg_database WHERE datname = $1', [`bench_${name}`]);
    return found.length > 0 ? urlOf(name) : newDatabase(name);
  };
  try {
    return await use({ folder, emptyDatabase, newDatabase, keptDatabase });
  } finally {
    await postgres.release();
    await rm(folder, { recursive: true });
  }
}

function launch(url, args, script = BINARY) {
  const env = { NODE_ENV: 'production', DATABASE_URL: url, OUTFLANK_ADMIN_TOKEN: ADMIN, OUTFLANK_RATE_LIMIT: 'off' };
  const preload = ['--require', join(__dirname, 'memory.js')];
  const stdio = ['ignore', 'pipe', 'ignore', 'pipe'];
  return spawn(process.execPath, [...preload, script, ...args], { env, stdio, timeout: MAX_RUN_MS });
}

/** Runs a command with `--json`, until it ends or `signal` interrupts it. */
async function outflank(url, args, signal) {
  const start = performance.now();
  const child = launch(url, [...args, '--json']);
  signal?.addEventListener('abort', () => child.kill('SIGINT'));
  const [output, peak, [code]] = await Promise.all([text(child.stdout), text(child.stdio[3]), once(child, 'exit')]);
  if (code !== 0 && !signal?.aborted)
    throw new Error(`outflank ${args[0]} ended with ${code}. ${output.slice(0, 500)}`);
  const seconds = (performance.now() - start) / 1000;
  return { result: JSON.parse(output), seconds, megabytes: Math.round(Number(peak) / 1024) };
}

/** `use` gets the server's address and its process. A peer's `script` prints its address as Outflank does. */
async function withServer(url, use, script) {
  const child = launch(url, ['serve', '--host', '127.0.0.1', '--port', '0'], script);
  const ended = once(child, 'exit');
  try {
    for await (const line of createInterface(child.stdout)) {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (address) return await use(address, child);
    }
    throw new Error('The server did not start.');
  } finally {
    child.kill('SIGTERM');
    await ended;
  }
}

/** The same for several at once. Each is a database's URL, or that and a script. */
function withServers([first, ...others], use) {
  if (first === undefined) return use([]);
  const [url, script] = [first].flat();
  return withServer(url, (address) => withServers(others, (rest) => use([address, ...rest])), script);
}

async function untilProjected(url) {
  const sql = 'SELECT FROM projection_checkpoints WHERE sequence < (SELECT max(sequence) FROM events)';
  const client = new Client(url);
  await client.connect();
  while ((await client.query(sql)).rowCount > 0) await sleep(20);
  await client.end();
}

module.exports = { ADMIN, built, outflank, query, untilProjected, withCluster, withServer, withServers };

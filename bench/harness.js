// What every benchmark uses: a Postgres of their own, and the built `outflank` command.
const { execSync, spawn } = require('node:child_process');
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

async function withClient(url, use) {
  // A lost connection fails the next query. With no listener it would end the process, and leave Postgres running.
  const client = new Client(url).on('error', () => undefined);
  await client.connect();
  return use(client).finally(() => client.end());
}

const query = (url, sql, values) => withClient(url, async (client) => (await client.query(sql, values)).rows);

const untilNoRows = (url, sql, ms = Infinity) =>
  withClient(url, async (client) => {
    const end = performance.now() + ms;
    while ((await client.query(sql)).rowCount > 0 && performance.now() < end) await sleep(20);
  });

const untilProjected = (url) =>
  untilNoRows(url, 'SELECT FROM projection_checkpoints WHERE sequence < (SELECT max(sequence) FROM events)');

/**
 * A pool's `end` resolves before its connections have closed. Postgres sends an error to each that is left when it
 * stops, which ends the process if the pool has no listener for it, as Emmett's has not.
 */
const untilDisconnected = (url) =>
  untilNoRows(
    url,
    `SELECT FROM pg_stat_activity WHERE backend_type = 'client backend' AND datname LIKE 'bench\\_%'`,
    5000,
  );

/** Node has raised its own limit as far as it may, and a server inherits that. */
function requireOpenFiles(sockets) {
  const [allowed, needed] = [Number(execSync('ulimit -n')), sockets + 1000];
  if (allowed < needed)
    throw new Error(`${sockets} sockets need ${needed} open files a process, and "ulimit -Hn" is ${allowed}.`);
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
    await untilDisconnected(postgres.url).finally(() => postgres.release());
    await rm(folder, { recursive: true });
  }
}

function launch(url, args, { script = BINARY, probed = false } = {}) {
  const env = { NODE_ENV: 'production', DATABASE_URL: url, OUTFLANK_ADMIN_TOKEN: ADMIN, OUTFLANK_RATE_LIMIT: 'off' };
  const preload = ['--require', join(__dirname, 'memory.js')];
  const stdio = ['ignore', 'pipe', 'ignore', 'pipe'];
  if (probed) {
    preload.push('--require', join(__dirname, 'server-probe.js'));
    stdio.push('ipc');
  }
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

/**
 * `use` gets the server's address and its process. A peer's `script` prints its address as Outflank does. A server that
 * is `probed` answers `probe`.
 */
async function withServer(url, use, options) {
  const child = launch(url, ['serve', '--host', '127.0.0.1', '--port', '0'], options);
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
  return withServer(url, (address) => withServers(others, (rest) => use([address, ...rest])), { script });
}

/** What server-probe.js has seen in that process since the last call. */
async function probe(child) {
  child.send('report');
  return (await once(child, 'message'))[0];
}

module.exports = {
  ADMIN,
  built,
  outflank,
  probe,
  query,
  requireOpenFiles,
  untilProjected,
  withCluster,
  withServer,
  withServers,
};

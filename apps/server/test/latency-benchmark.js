// Times a person's moves on a throwaway server, idle and then beside a playtest and ten games between bots.
// Run `npm run build` first. Usage: node apps/server/test/latency-benchmark.js [seconds a phase] [rounds] [bot]
const { spawn } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { chmod, mkdtemp, rm } = require('node:fs/promises');
const { Agent, request } = require('node:http');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { createInterface } = require('node:readline');
const { json } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');

const BINARY = join(__dirname, '../../../dist/apps/cli/src/main.js');
const [SECONDS = 10, ROUNDS = 3] = process.argv.slice(2, 4).map(Number);
const BOT = process.argv[4] ?? 'strong';
const BOT_GAMES = 10;
const PAUSE_MS = 10;
const WARM_UP_SECONDS = 3;
const TARGET = 3;
const ADMIN = randomUUID();

function clientOf(url) {
  const agent = new Agent({ keepAlive: true });
  return async (method, path, token, body) => {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const sent = request(url + path, { method, agent, headers, signal: AbortSignal.timeout(30_000) });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const answer = await json(response);
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${answer.detail}`);
    return answer;
  };
}

/** One player holds both seats, and starts a new game whenever one ends. */
async function timeMoves(call, token, seconds) {
  const times = [];
  let state;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(PAUSE_MS)) {
    if (!state?.turn) {
      ({ state } = await call('POST', '/v1/games', token, { seat: 'black' }));
      ({ state } = await call('POST', `/v1/games/${state.id}/join`, token, {}));
    }
    const move = state.legalMoves[times.length % state.legalMoves.length];
    const start = performance.now();
    ({ state } = await call('POST', `/v1/games/${state.id}/${move ? 'play' : 'pass'}`, token, { move }));
    times.push(performance.now() - start);
  }
  return times;
}

/** Keeps the games running, with a new one for each that ends. The function that it gives stops that, and counts plies. */
async function startBotGames(call) {
  const start = async () => {
    const { state } = await call('POST', '/v1/games', ADMIN, {});
    for (const seat of Object.keys(state.seats))
      await call('POST', `/v1/games/${state.id}/bots`, ADMIN, { bot: BOT, seat });
    return state.id;
  };
  const ids = await Promise.all(Array.from({ length: BOT_GAMES }, start));
  let [running, pliesOfEnded, plies] = [true, 0, 0];
  const tending = (async () => {
    while (running) {
      await sleep(1000);
      let pliesOfOthers = 0;
      for (const [index, id] of ids.entries()) {
        const { status, ply } = await call('GET', `/v1/games/${id}`);
        if (status === 'ended') [ids[index], pliesOfEnded] = [await start(), pliesOfEnded + ply];
        else pliesOfOthers += ply;
      }
      plies = pliesOfEnded + pliesOfOthers;
    }
  })();
  return async () => {
    running = false;
    await tending;
    return plies;
  };
}

/** Each round has a server of its own, since nobody can stop a game between bots. */
async function round(call) {
  const { token } = await call('POST', '/v1/players', undefined, { name: 'Ada' });
  await timeMoves(call, token, WARM_UP_SECONDS);
  const idle = await timeMoves(call, token, SECONDS);

  const { id } = await call('POST', '/v1/playtests', ADMIN, {
    variant: 'standard',
    games: 10_000,
    bot: 'mcts',
    seed: 1,
  });
  const stopBots = await startBotGames(call);
  await timeMoves(call, token, WARM_UP_SECONDS);
  const loaded = await timeMoves(call, token, SECONDS);
  const botMoves = await stopBots();
  const { status, progress } = await call('GET', `/v1/jobs/${id}`, ADMIN);
  if (status !== 'running' || botMoves === 0)
    throw new Error(`No load: the playtest is ${status}, and bots made ${botMoves} moves.`);
  console.error(`Bots made ${botMoves} moves, and the playtest reached ${JSON.stringify(progress)}.`);
  return { idle, loaded };
}

async function withServer(use) {
  const folder = await mkdtemp(join(tmpdir(), 'outflank-benchmark-'));
  // Under root, Postgres runs as another user, who must be able to pass through.
  await chmod(folder, 0o711);
  const settings = { DATABASE_URL: '', OUTFLANK_PLUGINS: '', OUTFLANK_RATE_LIMIT: 'off', OUTFLANK_ADMIN_TOKEN: ADMIN };
  const server = spawn(
    process.execPath,
    [BINARY, 'serve', '--host', '127.0.0.1', '--port', '0', '--data-dir', join(folder, 'data')],
    {
      cwd: folder,
      env: { ...process.env, ...settings },
      stdio: ['ignore', 'pipe', 'inherit'],
      timeout: (2 * SECONDS + 120) * 1000,
    },
  );
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const url = /listening on (\S+)/.exec(line)?.[1];
      if (url) return await use(clientOf(url));
    }
    throw new Error('The server ended before it listened.');
  } finally {
    server.kill('SIGTERM');
    await exited;
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(2));
  return { moves: times.length, medianMs: at(0.5), p99Ms: at(0.99) };
}

async function main() {
  if (!(SECONDS > 0 && ROUNDS >= 1)) throw new Error('Give the seconds of a phase and the rounds as numbers above 0.');
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await withServer(round));
  const [idle, loaded] = ['idle', 'loaded'].map((phase) => summary(rounds.flatMap((each) => each[phase])));
  console.table({ idle, loaded });
  const ratio = loaded.p99Ms / idle.p99Ms;
  console.log(
    `Under load, the 99th percentile is ${ratio.toFixed(2)} times its idle value. The target is at most ${TARGET}.`,
  );
  if (ratio > TARGET) process.exitCode = 1;
}

void main();

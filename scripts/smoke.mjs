// Uses the built binary as a new user would. Jest compiles the sources itself, so it misses faults of the build.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { binary, manifest } from './project.mjs';

const SHORTEST_GAME = ['f5', 'd6', 'c5', 'f6', 'e7', 'f4', 'g5', 'e6', 'e3'];

const folder = mkdtempSync(join(tmpdir(), 'outflank-smoke-'));
// Under root, Postgres runs as another user, who must be able to get in.
chmodSync(folder, 0o755);
const options = {
  cwd: folder,
  env: {
    ...process.env,
    OUTFLANK_DATA_DIR: join(folder, 'data'),
    DATABASE_URL: '',
    OUTFLANK_ADMIN_TOKEN: '',
    HOST: '',
  },
  stdio: ['ignore', 'pipe', 'inherit'],
  timeout: 120_000,
};
const outflank = (...args) => execFileSync(binary, args, { ...options, encoding: 'utf8' }).trim();

async function check(name, body) {
  const result = await body();
  console.log(`ok  ${name}`);
  return result;
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /listening on (\S+)/.exec(line);
    if (address) return address[1];
  }
  assert.fail('the server ended before it listened');
}

function clientOf(url) {
  return async (method, path, token, body) => {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${response.status} ${text}`);
    return JSON.parse(text);
  };
}

async function playGame(request) {
  const black = await request('POST', '/v1/players', undefined, { name: 'Ada' });
  const white = await request('POST', '/v1/players', undefined, { name: 'Bo' });
  const created = await request('POST', '/v1/games', black.token, { seat: 'black' });
  const game = `/v1/games/${created.state.id}`;
  let { state } = await request('POST', `${game}/join`, white.token, {});
  for (const move of SHORTEST_GAME) {
    ({ state } = await request('POST', `${game}/play`, { black, white }[state.turn].token, { move }));
  }
  assert.deepEqual([state.result?.winners, state.result?.score], [['black'], { black: 13, white: 0 }]);
}

async function useServer() {
  const server = spawn(binary, ['serve', '--port', '0'], options);
  const exited = once(server, 'exit');
  try {
    const request = clientOf(await check('serve listens', () => addressOf(server)));
    server.stdout.resume();
    await check('it is ready', () => request('GET', '/health/ready'));
    await check('the admin token works', () => request('GET', '/v1/keys', outflank('keys', 'admin-token')));
    await check('a game is played to its end', () => playGame(request));
  } finally {
    server.kill('SIGTERM');
    await exited;
  }
  await check('SIGTERM ends it cleanly', () => assert.equal(server.exitCode, 0));
}

try {
  await check('--version', () => assert.equal(outflank('--version'), manifest.version));
  await useServer();
  await check('verify finds the game and no mismatch', () => {
    const { games, mismatches } = JSON.parse(outflank('verify', '--json'));
    assert.deepEqual({ games, mismatches }, { games: 1, mismatches: [] });
  });
  await check('perft counts the openings', () => {
    assert.deepEqual(JSON.parse(outflank('perft', '--depth', '5', '--json')).counts, [4, 12, 56, 244, 1396]);
  });
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

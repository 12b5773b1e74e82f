import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { OutflankClient } from '@outflank/client';
import { until } from '../games';
import { ADMIN_TOKEN, call, problem } from '../server';
import { openSocket } from '../socket';
import { type NodeName, Deployment } from './deployment';

const deployment = new Deployment();
beforeAll(() => deployment.open(), 120_000);
afterAll(() => deployment.remove());

/** A started game with a subscriber on a stream and another on a socket, on one node. */
async function startGame(name: NodeName) {
  const { url } = deployment.nodes[name];
  const { token } = await new OutflankClient({ url }).players.register('Ada');
  const { games } = new OutflankClient({ url, token, transport: 'http' });
  const { id } = (await games.create({ seat: 'black' })).state;
  await games.join(id);
  const onOutage = jest.fn();
  const stream = games.follow(id, { after: 3, onOutage });
  await stream.next();
  const socket = await openSocket({ url }, { token });
  const follow = await socket.follow(id, { after: 4 });
  const lobby = await socket.watch('games');
  const playOnSocket = () => socket.command('play', id, { move: 'f5' }, { idempotencyKey: 'first' });
  return { url, token, games, id, stream, onOutage, follow, lobby, playOnSocket };
}

async function expectUnavailable({ url, token, id, playOnSocket }): Promise<void> {
  const requests: [string, string, object?][] = [
    ['POST', `/v1/games/${id}/play`, { token, body: { move: 'f5' }, headers: { 'idempotency-key': 'first' } }],
    ['POST', '/v1/players', { body: { name: 'Bo' } }],
    ['GET', `/v1/games/${id}`],
    ['GET', '/v1/games'],
    ['GET', '/v1/keys', { token: ADMIN_TOKEN }],
    ['GET', '/v1/analytics/results', { token: ADMIN_TOKEN }],
    ['POST', '/v1/analytics/sql', { token: ADMIN_TOKEN, body: { sql: 'SELECT 1' } }],
    ['GET', '/v1/exports/games', { token: ADMIN_TOKEN }],
    ['GET', '/health/ready'],
  ];
  const onSocket = playOnSocket();
  const answers = await Promise.all(requests.map(([method, path, options]) => call(method, url + path, options)));
  for (const [index, [, path]] of requests.entries()) {
    expect([path, answers[index]]).toMatchObject([path, problem(503, 'unavailable')]);
    expect(answers[index].headers['retry-after']).toBe('1');
  }
  expect(await onSocket).toMatchObject({ problem: { status: 503, code: 'unavailable', retryAfter: 1 } });
  expect((await call('GET', `${url}/health/live`)).status).toBe(200);
}

async function expectRecovery({ url, games, id, stream, onOutage, follow, lobby, playOnSocket }): Promise<void> {
  await until(async () => (await call('GET', `${url}/health/ready`)).status === 200);
  const { events } = await playOnSocket();
  expect((await games.play(id, 'f5', { idempotencyKey: 'first' })).state).toMatchObject({ version: 5, ply: 1 });
  expect((await stream.next()).value).toMatchObject({ version: 5, data: { square: 'f5' } });
  expect(onOutage).not.toHaveBeenCalled();
  await stream.return();
  await until(() => follow.events().length > 0);
  expect(follow.events()).toEqual(events);
  const hasMove = (page) => page.games.some((game) => game.id === id && game.ply === 1);
  await until(async () => hasMove(await games.page()));
  await until(() => lobby.values().some(hasMove));
}

it('answers 503 while its local Postgres is dead, and starts it again as soon as it can', async () => {
  const started = await startGame('local');
  let stderr = '';
  deployment.nodes.local.child.stderr.on('data', (text) => (stderr += text));
  const settings = join(deployment.workspace.dataDir, 'postgres/cluster/postgresql.conf');

  renameSync(settings, `${settings}.away`);
  try {
    deployment.killPostgres();
    await until(() => stderr.includes('Trying again every second.'));
    await until(async () => (await call('GET', `${started.url}/health/ready`)).status === 503);
    await expectUnavailable(started);
  } finally {
    renameSync(`${settings}.away`, settings);
  }

  await expectRecovery(started);
  expect(deployment.recoveries()).toBe(1);
  await until(() => stderr.includes('The local Postgres is running again.'));
}, 120_000);

it('answers 503 while the database does not respond, and recovers though the old connections stay dead', async () => {
  const started = await startGame('remote');
  // The pool is filled, so that requests meet open connections rather than the limit on making one.
  await Promise.all(Array.from({ length: 30 }, () => started.games.page()));

  deployment.proxy.setSilent(true);
  await expectUnavailable(started);
  deployment.proxy.setSilent(false);

  await expectRecovery(started);
}, 120_000);

import { Database } from '@outflank/database';
import { Client } from 'pg';
import { Workspace } from '../../apps/cli/test/workspace';
import { schemas } from '../../apps/server/src';
import { startFaultyProxy } from '../../libs/event-store/test/faulty-proxy';
import { createEmptyDatabase } from '../database';
import { gamesInLog, until } from '../games';
import { call, problem, startNode } from '../server';
import { openSocket } from '../socket';

const workspace = new Workspace();
let database, proxy, owner, other;
beforeAll(async () => {
  database = await createEmptyDatabase();
  proxy = await startFaultyProxy(database.url);
  owner = new Client(database.url);
  await owner.connect();
});
afterAll(async () => {
  await owner.end();
  await Promise.all([workspace.remove(), other?.close()]);
  await proxy.close();
  await database.drop();
});

const versionsIn = (stream: string) => [...stream.matchAll(/^id: (\d+)$/gm)].map(([, id]) => Number(id));
const WAITERS = `SELECT FROM pg_locks WHERE relation = 'lobby_games'::regclass AND NOT granted`;

it('on SIGTERM fails readiness, ends its streams and sockets, answers the commands in flight and exits with 0', async () => {
  const node = await workspace.serve({ DATABASE_URL: proxy.url, OUTFLANK_WAITING_HOURS: '0.001' });
  const { token } = (await call('POST', `${node.url}/v1/players`, { body: { name: 'Ada' } })).body;
  const post = (path, body) => call('POST', `${node.url}/v1/games${path}`, { token, body });

  // A blocked projection and a blocked sweep delay the shutdown, and the node goes on listening until both are done.
  await owner.query('BEGIN; LOCK lobby_games');
  const { id } = (await post('', { seat: 'black' })).body.state;
  await post(`/${id}/join`, {});
  await until(async () => (await owner.query(WAITERS)).rowCount > 1);
  other = await startNode(await Database.open({ url: database.url, schemas }));

  const stream = await fetch(`${node.url}/v1/games/${id}/stream`);
  const [reader, writer] = [await openSocket(node), await openSocket(node, { token })];
  const follow = await reader.follow(id);
  await until(() => follow.events().length === 4);
  const held = proxy.nextAppend();
  const command = post(`/${id}/play`, { move: 'f5' });
  const append = await held;
  const created = writer.command('create');
  // A socket's messages are read in order, so the command is in flight once this is refused.
  await writer.request({ type: 'unknown' });
  const ended = node.stop('SIGTERM');

  // Reading it to the end would fail if it had been cut off.
  const received = versionsIn(await stream.text());
  expect(await reader.closed).toMatchObject({ code: 1001 });
  await expect(openSocket(node)).rejects.toMatchObject(problem(503, 'unavailable'));
  expect(await writer.command('create')).toMatchObject({ problem: { status: 503 } });
  expect(await call('GET', `${node.url}/health/ready`)).toMatchObject(problem(503, 'unavailable'));
  expect((await call('GET', `${node.url}/health/live`)).status).toBe(200);

  await owner.query('COMMIT');
  await until(() => fetch(`${node.url}/health/live`).then(() => false, Boolean));
  append.cut();
  expect(await command).toMatchObject({ status: 200, body: { state: { version: 5 } } });
  expect(await created).toMatchObject({ type: 'answer', state: { status: 'waiting' } });
  expect(await writer.closed).toMatchObject({ code: 1001 });
  expect(await ended).toMatchObject({ code: 0 });

  await other.post(`/v1/games/${id}/resign`, token, { seat: 'white' });
  const headers = { 'last-event-id': String(received.at(-1) ?? 0) };
  const resumed = await other.call('GET', `/v1/games/${id}/stream`, { headers });
  const { events } = await other.get(`/v1/games/${id}/events`);
  expect([...received, ...versionsIn(resumed.text)]).toEqual(events.map(({ version }) => version));
  const rest = await (await openSocket(other)).follow(id, { after: follow.events().at(-1).version });
  await rest.ended();
  expect([...follow.events(), ...rest.events()]).toEqual(events);
  expect(await gamesInLog(other)).toEqual({ begun: 2, ended: 1 });
}, 120_000);

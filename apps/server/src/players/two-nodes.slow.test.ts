import { setTimeout as sleep } from 'node:timers/promises';
import { Authenticator, GameLabels, Players } from '@outflank/identity';
import { startFaultyProxy } from '../../../../libs/event-store/test/faulty-proxy';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';

let server, proxy, other, authenticator;
beforeAll(async () => {
  server = await startTestServer();
  proxy = await startFaultyProxy(server.databaseUrl);
  other = await server.startNode({}, proxy.url);
  authenticator = other.app.get(Authenticator);
});
afterAll(() => server.stop().then(() => proxy.close()));

const run = (sql, id) => server.database.pool.query(sql, [id]);

/** Has the other node cache the token, and watch it. */
async function watched({ id, token }) {
  expect(await authenticator.identify(token)).toMatchObject({ id });
  return { end: new Promise((resolve) => authenticator.watch(token, resolve)) };
}

const changeOf = (source, id) =>
  new Promise<void>((resolve) => source.onChange((ids) => ids !== 'all' && ids.includes(id) && resolve()));

it.each([
  ['a new token', 'revoked', (id) => server.app.get(Players).replaceToken(id)],
  ['an erasure', 'revoked', (id) => server.call('DELETE', `/v1/players/${id}`, { token: ADMIN_TOKEN })],
  ['a suspension', 'suspended', (id) => server.app.get(Players).setSuspended(id, true)],
  ["an operator's DELETE", 'revoked', (id) => run('DELETE FROM sessions WHERE player_id = $1', id)],
  ["an operator's TRUNCATE", 'revoked', () => server.database.pool.query('TRUNCATE sessions')],
])('stops a token on another node after %s', async (_what, why, change) => {
  const player = await server.player();
  const { end } = await watched(player);
  await change(player.id);
  expect(await end).toBe(why);
  expect((await other.call('GET', '/v1/players/me', player)).status).toBe(why === 'revoked' ? 401 : 403);
});

it('stops a revoked key, and tells only those who still watch it', async () => {
  const [key, kept, onEnd] = [await server.key('analyst'), await server.key('analyst'), jest.fn()];
  authenticator.watch(key.token, onEnd)();
  authenticator.watch(kept.token, onEnd);
  authenticator.watch(ADMIN_TOKEN, onEnd);
  const { end } = await watched(key);
  await server.call('DELETE', `/v1/keys/${key.id}`, { token: ADMIN_TOKEN });
  expect([await end, await authenticator.identify(key.token)]).toEqual(['revoked', null]);
  expect(onEnd).not.toHaveBeenCalled();
  expect(await new Promise((resolve) => authenticator.watch(key.token, resolve))).toBe('revoked');
});

it('shows a new name and a new label on another node, and keeps the other names', async () => {
  const [ada, bo] = [await server.player('Ada'), await server.player('Bo')];
  const game = await server.game({ black: ada, white: bo });
  const [players, labels] = [other.app.get(Players), other.app.get(GameLabels)];
  await other.get(`/v1/games/${game.id}`);
  const kept = players.cachedProfiles([bo.id]).get(bo.id);
  const heard = [changeOf(players, ada.id), changeOf(labels, game.id)];
  await server.app.get(Players).rename(ada.id, 'Cy');
  await server.app.get(GameLabels).set(game.id, 'club night', ada.id);
  await Promise.all(heard);
  expect([(await players.get(ada.id)).name, await labels.get(game.id)]).toEqual(['Cy', 'club night']);
  expect(players.cachedProfiles([bo.id]).get(bo.id)).toBe(kept);
});

it.each(['setDown', 'setSilent'])('trusts no cached token while the database is cut off by %s', async (cut) => {
  const player = await server.player();
  const { end } = await watched(player);
  proxy[cut](true);
  await server.app.get(Players).replaceToken(player.id);
  if (cut === 'setSilent') await sleep(3100);
  else await other.database.pool.query('SELECT').catch(() => sleep(50));
  const identified = authenticator.identify(player.token).catch(() => null);
  proxy.setDown(true);
  expect(await identified).toBeNull();
  proxy.setSilent(false);
  proxy.setDown(false);
  expect(await end).toBe('revoked');
});

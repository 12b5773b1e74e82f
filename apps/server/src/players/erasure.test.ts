import { randomUUID } from 'node:crypto';
import { GameLabels } from '@outflank/identity';
import { twoPlayers, until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const erase = (id, token) => server.call('DELETE', `/v1/players/${id}`, { token });

it.each([
  ['the player', (player) => erase('me', player.token)],
  ['an admin', (player) => erase(player.id, ADMIN_TOKEN)],
])('removes the name, the token and the labels of their games when %s asks', async (_who, ask) => {
  const [ada, zed] = [await server.player('Ada'), await server.player('Zed Secret')];
  const kept = await server.game({ black: ada, white: ada }, { name: 'solitaire' });
  await server.post('/v1/games', zed.token, { name: 'Secret open game' });
  const joined = await server.game({ black: ada, white: zed }, { name: 'against Secret' });
  const path = `/v1/games/${joined.id}`;
  const { etag } = (await server.call('GET', `${path}?ply=0`)).headers;

  expect(await ask(zed)).toMatchObject({ status: 204, text: '' });

  const replayed = await server.call('GET', `${path}?ply=0`, { headers: { 'if-none-match': etag } });
  expect(replayed.body).toEqual({
    ...joined,
    name: null,
    seats: { ...joined.seats, white: { id: zed.id, name: null, bot: null } },
  });
  expect(await server.get(`/v1/players/${zed.id}`)).toEqual({ id: zed.id, name: null });
  expect(await server.call('GET', '/v1/players/me', zed)).toMatchObject(problem(401, 'unauthenticated'));
  expect((await server.get(`/v1/games/${kept.id}`)).name).toBe('solitaire');
  for (const table of ['players', 'game_labels', 'events', 'lobby_games']) {
    const { rows } = await server.database.pool.query(`SELECT t FROM ${table} t WHERE t::text LIKE '%Secret%'`);
    expect(rows).toEqual([]);
  }
  expect(await server.play(joined, { black: ada }, ['f5'])).toMatchObject([{ ply: 1 }]);
});

it('reaches a node that had the name and the label in memory', async () => {
  const other = await server.startNode();
  const seats = await twoPlayers(server);
  const { id } = await other.game(seats, { name: 'remembered' });
  await erase('me', seats.white.token);
  await until(async () => !/"Bo"|remembered/.test((await other.call('GET', `/v1/games/${id}`)).text));
  expect(await other.get(`/v1/games/${id}`)).toMatchObject({ name: null, seats: { black: { name: 'Ada' } } });
});

it('keeps no label that arrives after the erasure, and no seat for the player', async () => {
  const [{ black, white }, gameId] = [await twoPlayers(server), randomUUID()];
  await erase('me', black.token);
  await server.app.get(GameLabels).set(gameId, 'late', black.id);
  expect(await server.app.get(GameLabels).get(gameId)).toBeNull();
  const reserving = await server.call('POST', '/v1/games', { ...white, body: { reserved: { black: black.id } } });
  expect(reserving).toMatchObject(problem(404, 'not-found'));
});

it('may be repeated by an admin, and by nobody else', async () => {
  const { black, white } = await twoPlayers(server);
  expect(await erase(black.id, white.token)).toMatchObject(problem(403, 'forbidden'));
  expect([(await erase(black.id, ADMIN_TOKEN)).status, (await erase(black.id, ADMIN_TOKEN)).status]).toEqual([
    204, 204,
  ]);
  for (const id of [randomUUID(), 'nobody'])
    expect(await erase(id, ADMIN_TOKEN)).toMatchObject(problem(404, 'not-found'));
});

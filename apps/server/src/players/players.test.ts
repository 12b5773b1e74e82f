import { randomUUID } from 'node:crypto';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const register = (name) => server.call('POST', '/v1/players', { body: { name } });
const search = (query) => server.get(`/v1/players?${new URLSearchParams(query)}`, ADMIN_TOKEN);

it('registers a player, and shows the token only then', async () => {
  const { status, headers, body } = await register('Zoë');
  expect([status, headers['cache-control']]).toEqual([201, 'no-store']);
  expect(body).toEqual({ id: expect.any(String), name: 'Zoë', token: expect.stringMatching(/^ofp_[\w-]{43}$/) });
  expect(await server.get(`/v1/players/${body.id}`)).toEqual({ id: body.id, name: 'Zoë' });
  expect(await server.get('/v1/players/me', body.token)).toEqual({ id: body.id, name: 'Zoë', username: null });
});

it.each(['😀'.repeat(80), "Robert'); DROP TABLE players;--", ' <b>x</b> '])('keeps the name %j', async (name) => {
  const { id } = await server.player(name);
  expect(await server.get(`/v1/players/${id}`)).toEqual({ id, name });
});

it.each(['', '   ', 'x'.repeat(81), null, 7, ['Ada'], {}, undefined])('refuses the name %j', async (name) => {
  expect(await register(name)).toMatchObject(problem(400, 'invalid-request', { problems: [{ path: 'name' }] }));
});

it.each([randomUUID(), 'nobody', '%00', 'x'.repeat(2000)])('finds no player by an unknown id (%#)', async (id) => {
  expect(await server.call('GET', `/v1/players/${id}`)).toMatchObject(problem(404, 'not-found'));
  const replaced = await server.call('POST', `/v1/players/${id}/token`, { token: ADMIN_TOKEN });
  expect(replaced).toMatchObject(problem(404, 'not-found'));
});

it('searches by part of a name, taking pattern characters as plain text', async () => {
  await Promise.all(['100% Kim', '100x Kim', 'a_b', 'axb', 'a\\b'].map(server.player));
  const names = async (name) => (await search({ name })).players.map((player) => player.name).sort();
  expect(await names('kIM')).toEqual(['100% Kim', '100x Kim']);
  expect([await names('%'), await names('a_b'), await names('\\')]).toEqual([['100% Kim'], ['a_b'], ['a\\b']]);
});

it('searches in any letter case, beyond ASCII too', async () => {
  const { id } = await server.player('Élodie Ωmega');
  expect((await search({ name: 'élodie ω' })).players).toMatchObject([{ id }]);
});

it('pages a search through players of one name', async () => {
  const ids = (await Promise.all(Array(4).fill('Twin').map(server.player))).map(({ id }) => id);
  const first = await search({ name: 'Twin', limit: 2 });
  const second = await search({ name: 'Twin', limit: 2, after: first.next });
  expect([...first.players, ...second.players]).toMatchObject(ids.sort().map((id) => ({ id, name: 'Twin' })));
  expect(second.next).toBeNull();
});

it.each([
  ['the player', (player) => ['me', player.token]],
  ['an admin', (player) => [player.id, ADMIN_TOKEN]],
])('stops the old token at once when %s replaces it', async (_who, route) => {
  const player = await server.player();
  await server.get('/v1/players/me', player.token);
  const [id, token] = route(player);
  const { status, body } = await server.call('POST', `/v1/players/${id}/token`, { token });
  expect(status).toBe(200);
  expect(await server.call('GET', '/v1/players/me', player)).toMatchObject(problem(401, 'unauthenticated'));
  expect(await server.get('/v1/players/me', body.token)).toEqual({ id: player.id, name: 'Ada', username: null });
});

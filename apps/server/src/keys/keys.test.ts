import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const revoke = (id) => server.call('DELETE', `/v1/keys/${id}`, { token: ADMIN_TOKEN });

it('creates a key, and lists it without its token', async () => {
  const created = await server.call('POST', '/v1/keys', { token: ADMIN_TOKEN, body: { role: 'admin', name: 'ops' } });
  const { token, ...key } = created.body;
  expect(created.status).toBe(201);
  expect(key).toEqual({ id: expect.any(String), role: 'admin', name: 'ops', createdAt: expect.any(String) });
  expect((await server.get('/v1/keys', token)).keys).toContainEqual(key);
});

it("tells a key's own role, and a player nothing", async () => {
  const { id, token } = await server.key('analyst');
  expect(await server.get('/v1/keys/me', token)).toEqual({ id, role: 'analyst' });
  expect(await server.get('/v1/keys/me', ADMIN_TOKEN)).toMatchObject({ role: 'admin' });
  expect(await server.call('GET', '/v1/keys/me', await server.player())).toMatchObject(problem(403, 'forbidden'));
});

it('makes no key for the role player', async () => {
  const answer = await server.call('POST', '/v1/keys', { token: ADMIN_TOKEN, body: { role: 'player', name: 'x' } });
  expect(answer).toMatchObject(problem(400, 'invalid-request', { detail: 'role must be one of admin, analyst.' }));
});

it('stops a revoked key at once, and no longer lists or finds it', async () => {
  const { id, token } = await server.key('analyst');
  await server.get('/v1/events', token);
  expect(await revoke(id)).toMatchObject({ status: 204, text: '' });
  expect(await server.call('GET', '/v1/events', { token })).toMatchObject(problem(401, 'unauthenticated'));
  expect(JSON.stringify(await server.get('/v1/keys', ADMIN_TOKEN))).not.toContain(id);
  for (const unknown of [id, 'nothing']) expect(await revoke(unknown)).toMatchObject(problem(404, 'not-found'));
});

it('stops a revoked key and a replaced token on another node within 5 s', async () => {
  const [other, key, player] = await Promise.all([server.startNode(), server.key('analyst'), server.player()]);
  const statuses = async () => [
    (await other.call('GET', '/v1/events', key)).status,
    (await other.call('GET', '/v1/players/me', player)).status,
  ];
  expect(await statuses()).toEqual([200, 200]);
  await Promise.all([revoke(key.id), server.post('/v1/players/me/token', player.token)]);
  // Use in between must not keep a token alive.
  for (let second = 0; second < 4; second++) await Promise.all([statuses(), sleep(1000)]);
  expect(await statuses()).toEqual([401, 401]);
});

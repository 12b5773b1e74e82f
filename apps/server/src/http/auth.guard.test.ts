import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it.each([
  ['GET', '/v1/players/me', { player: 200, analyst: 403, admin: 403 }],
  ['POST', '/v1/players/me/token', { player: 200, analyst: 403, admin: 403 }],
  ['GET', '/v1/players', { player: 403, analyst: 403, admin: 200 }],
  ['POST', '/v1/players/x/token', { player: 403, analyst: 403, admin: 404 }],
  ['GET', '/v1/keys', { player: 403, analyst: 403, admin: 200 }],
  ['POST', '/v1/keys', { player: 403, analyst: 403, admin: 400 }],
  ['DELETE', '/v1/keys/x', { player: 403, analyst: 403, admin: 404 }],
  ['GET', '/v1/events', { player: 403, analyst: 200, admin: 200 }],
])('%s %s answers by role', async (method, path, expected) => {
  const callers = {
    player: await server.player(),
    analyst: await server.key('analyst'),
    admin: await server.key('admin'),
  };
  const statuses = {};
  for (const [role, caller] of Object.entries(callers))
    statuses[role] = (await server.call(method, path, caller)).status;
  expect(statuses).toEqual(expected);
  expect(await server.call(method, path)).toMatchObject(problem(401, 'unauthenticated'));
});

it.each(['', 'Bearer', 'Bearer ofp_unknown', `Basic ${ADMIN_TOKEN}`, ADMIN_TOKEN])(
  'asks for a bearer token when given %j',
  async (authorization) => {
    const answer = await server.call('GET', '/v1/keys', { headers: { authorization } });
    expect(answer).toMatchObject(problem(401, 'unauthenticated'));
    expect(answer.headers['www-authenticate']).toMatch(/^Bearer /);
  },
);

it('reads the scheme in any case', async () => {
  const answer = await server.call('GET', '/v1/keys', { headers: { authorization: `bearer  ${ADMIN_TOKEN}` } });
  expect(answer.status).toBe(200);
});

it('checks the size, then the token, then the role, then the request, then the id', async () => {
  const { token } = await server.player();
  const code = async (options) => (await server.call('POST', '/v1/players/%00/token', options)).body.code;
  expect(await code({ raw: '{'.repeat(1_100_000) })).toBe('too-large');
  expect(await code({ raw: '{' })).toBe('unauthenticated');
  expect(await code({ raw: '<a/>', headers: { 'content-type': 'text/xml' } })).toBe('unauthenticated');
  expect(await code({ raw: '{}', headers: { 'content-type': 'json' } })).toBe('unauthenticated');
  expect((await server.call('POST', '/v1/players/%zz/token')).body.code).toBe('unauthenticated');
  expect(await code({ raw: '{', token })).toBe('forbidden');
  expect(await code({ raw: '{', token: ADMIN_TOKEN })).toBe('invalid-request');
  expect(await code({ raw: '{}', token: ADMIN_TOKEN })).toBe('not-found');
});

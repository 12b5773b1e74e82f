import { member, resetTokenFor, signIn, statusesOf, useReset } from '../../../../test/accounts';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, other;
beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
});
afterAll(() => server.stop());

const password = 'a quite different phrase';
const check = (token) => other.call('POST', '/v1/resets/check', { body: { token } });
const EXPIRED = problem(410, 'link-expired');

it('tells the username, sets the password and ends every session', async () => {
  const ada = await member(server);
  const { token, path, expiresAt } = await server.post(`/v1/players/${ada.id}/reset-link`, ADMIN_TOKEN);
  const player = { id: ada.id, name: 'Ada', username: ada.username };
  expect(path).toBe(`/reset#${token}`);
  expect((await check(token)).body).toEqual({ player, expiresAt });
  expect(await statusesOf(server, ada.token, token)).toEqual([200, 401]);

  const { status, body } = await useReset(server, { token, password });
  expect([status, body.player]).toEqual([201, player]);
  expect(await statusesOf(server, ada.token, body.token)).toEqual([401, 200]);
  expect([(await signIn(other, ada)).status, (await signIn(other, { ...ada, password })).status]).toEqual([401, 201]);
});

it('works once when two nodes race', async () => {
  const token = await resetTokenFor(server, (await member(server)).id);
  const answers = await Promise.all([server, other, server, other].map((node) => useReset(node, { token, password })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 410, 410, 410]);
});

it('brings back a guest who lost their token, and survives their mistakes', async () => {
  const guest = await server.player();
  await server.call('DELETE', '/v1/sessions/current', guest);
  const token = await resetTokenFor(server, guest.id);
  const use = (more) => useReset(server, { token, password, ...more });
  expect((await check(token)).body.player.username).toBeNull();
  expect(await use({})).toMatchObject(problem(400, 'invalid-request', { problems: [{ path: 'username' }] }));
  expect(await use({ username: (await member(server)).username })).toMatchObject(problem(409, 'username-taken'));
  expect((await use({ username: 'back', password: 'short' })).status).toBe(400);
  expect((await use({ username: 'back' })).body.player).toEqual({ id: guest.id, name: 'Ada', username: 'back' });
});

it.each([
  ['replaced', ({ id }) => resetTokenFor(server, id)],
  ['a day old', () => server.database.pool.query(`UPDATE reset_links SET expires_at = expires_at - interval '24h'`)],
  ["an erased player's", (ada) => server.call('DELETE', '/v1/players/me', ada)],
  [
    'older than a change of password',
    ({ token, username, password: currentPassword }) =>
      server.call('PUT', '/v1/players/me/login', { token, body: { username, password, currentPassword } }),
  ],
])('refuses a link that is %s', async (_what, spoil) => {
  const ada = await member(server);
  const token = await resetTokenFor(server, ada.id);
  await spoil(ada);
  expect([await check(token), await useReset(other, { token, password })]).toMatchObject([EXPIRED, EXPIRED]);
});

it('is issued by an admin alone', async () => {
  const ada = await server.player();
  for (const caller of [ada, await server.key('analyst')])
    expect(await server.call('POST', `/v1/players/${ada.id}/reset-link`, caller)).toMatchObject(
      problem(403, 'forbidden'),
    );
});

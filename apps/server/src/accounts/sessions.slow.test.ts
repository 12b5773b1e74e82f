import { Players, Sessions } from '@outflank/identity';
import { Guesses } from '../../../../libs/accounts/src/passwords/guesses';
import { member, PASSWORD, resetTokenFor, setLogin, signIn, statusesOf, useReset } from '../../../../test/accounts';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, other;
beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
});
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

const NEW = 'a quite different phrase';
const list = async (token) => (await server.get('/v1/sessions', token)).sessions;
const end = (which, token) => server.call('DELETE', `/v1/sessions/${which}`, { token });
const newToken = async (player) => (await signIn(server, player)).body.token;
const changePassword = ({ token, username }) =>
  setLogin(server, token, { username, password: NEW, currentPassword: PASSWORD });

it("lists sessions, the guest's token among them, and ends one, the others or itself", async () => {
  const ada = await member(server);
  const phone = (await signIn(server, ada, { 'user-agent': 'Mozilla/5.0 (Android 15) Firefox/133.0' })).body.token;
  const sessions = await list(phone);
  const times = { id: expect.any(String), createdAt: expect.stringMatching(/Z$/) };
  expect(sessions).toEqual([
    { ...times, device: 'Firefox on Android', current: true },
    { ...times, device: null, current: false },
  ]);
  const tokens = [ada.token, phone, await newToken(ada), await newToken(ada)];

  await end(sessions[1].id, phone);
  expect(await statusesOf(server, ...tokens)).toEqual([401, 200, 200, 200]);
  expect((await end('current', tokens[2])).status).toBe(204);
  expect(await statusesOf(server, ...tokens)).toEqual([401, 200, 401, 200]);
  await end('others', phone);
  expect(await statusesOf(server, ...tokens)).toEqual([401, 200, 401, 401]);
});

it("ends nobody else's session", async () => {
  const [ada, bo] = [await server.player(), await server.player()];
  for (const id of [(await list(ada.token))[0].id, 'nonsense'])
    expect(await end(id, bo.token)).toMatchObject(problem(404, 'not-found'));
  expect(await statusesOf(server, ada.token)).toEqual([200]);
});

it('ends the oldest of more than 50', async () => {
  const ada = await member(server);
  await server.app.get(Players).whileLocked(ada.id, async ({ manager }) => {
    for (let count = 1; count < 50; count++) await server.app.get(Sessions).start(manager, ada.id, null);
  });
  expect(await statusesOf(server, ada.token)).toEqual([200]);
  expect(await list(await newToken(ada))).toHaveLength(50);
  expect(await statusesOf(server, ada.token)).toEqual([401]);
});

it("replaces one session's token for a player, and all of them for an admin", async () => {
  const ada = await member(server);
  const phone = await newToken(ada);
  const before = await list(ada.token);
  const { token: own } = await server.post('/v1/players/me/token', phone);
  expect(await statusesOf(server, ada.token, phone, own)).toEqual([200, 401, 200]);
  expect(await list(ada.token)).toEqual(before);

  const { token: given } = await server.post(`/v1/players/${ada.id}/token`, ADMIN_TOKEN);
  expect(await statusesOf(server, ada.token, own, given)).toEqual([401, 401, 200]);
  expect((await signIn(server, ada)).status).toBe(201);
});

it('lets no ended token renew itself or end others on a node that has it cached, and soon refuses it there', async () => {
  const ada = await member(server);
  const token = await newToken(ada);
  expect(await statusesOf(other, token)).toEqual([200]);
  await changePassword(ada);

  const answers = await Promise.all([
    other.call('POST', '/v1/players/me/token', { token }),
    other.call('DELETE', '/v1/sessions/others', { token }),
    other.call('DELETE', '/v1/players/me', { token }),
    other.call('PATCH', '/v1/players/me', { token, body: { name: 'Thief' } }),
    other.call('GET', '/v1/sessions', { token }),
    setLogin(other, token, { username: 'thief', password: NEW, currentPassword: NEW }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 401]);
  await until(async () => (await statusesOf(other, token))[0] === 401);
  expect(await statusesOf(other, ada.token)).toEqual([200]);
});

describe.each([
  ['a change of password', changePassword, 401],
  ['a reset', async ({ id }) => useReset(server, { token: await resetTokenFor(server, id), password: NEW }), 401],
  ['a suspension', ({ id }) => server.call('PUT', `/v1/players/${id}/suspension`, { token: ADMIN_TOKEN }), 403],
  ['an erasure', ({ token }) => server.call('DELETE', '/v1/players/me', { token }), 401],
])('when %s comes just after a password was checked', (_what, interrupt, status) => {
  const sessionsOf = async ({ id }) =>
    (await server.database.pool.query('SELECT id FROM sessions WHERE player_id = $1 ORDER BY 1', [id])).rows;

  it.each([
    ['a sign-in', (ada) => signIn(other, ada)],
    [
      'a change',
      (ada, token) => setLogin(other, token, { username: 'late', password: NEW, currentPassword: ada.password }),
    ],
  ])('refuses %s', async (_request, send) => {
    const ada = await member(server);
    const token = await newToken(ada);
    let left;
    const guesses = other.app.get(Guesses);
    jest.spyOn(guesses, 'isRight').mockImplementation(async (...guess) => {
      const isRight = await Guesses.prototype.isRight.apply(guesses, guess);
      await interrupt(ada);
      left = await sessionsOf(ada);
      return isRight;
    });
    expect((await send(ada, token)).status).toBe(status);
    expect(await sessionsOf(ada)).toEqual(left);
  });
});

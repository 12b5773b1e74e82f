import { OutflankClient } from '@outflank/client';
import { member, PASSWORD, setLogin, signIn, statusesOf } from '../../../../test/accounts';
import { problem, startTestServer } from '../../../../test/server';

let server, other;
beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
});
afterAll(() => server.stop());

const NEW = 'a quite different phrase';

it("keeps a guest's token and seat, and lets a second device play it", async () => {
  const [ada, bo] = [await server.player('Ada'), await server.player('Bo')];
  const game = await server.game({ black: ada, white: bo });
  const player = { id: ada.id, name: 'Ada', username: 'Ada.L' };
  expect((await setLogin(server, ada.token, { username: 'Ada.L ', password: PASSWORD })).body).toEqual(player);

  const { status, headers, body } = await signIn(other, { username: 'ADA.l', password: PASSWORD });
  expect([status, headers['cache-control'], body.player]).toEqual([201, 'no-store', player]);
  expect((await other.post(`/v1/games/${game.id}/play`, body.token, { move: 'f5' })).state.ply).toBe(1);
  expect(await server.get('/v1/players/me', ada.token)).toEqual(player);
  expect(await server.get(`/v1/players/${ada.id}`)).toEqual({ id: ada.id, name: 'Ada' });
});

it('gives a username to one of those who race for its spellings on two nodes', async () => {
  const spellings = ['Zoë', 'ZOË', 'zoe\u0308', 'Ｚｏë', ' zoë', 'zOË'];
  const guests = await Promise.all(spellings.map(() => server.player()));
  const answers = await Promise.all(
    spellings.map((username, n) => setLogin(n % 2 ? server : other, guests[n].token, { username, password: PASSWORD })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  expect(answers.find(({ status }) => status === 409)).toMatchObject(problem(409, 'username-taken'));
});

it.each([
  [{ password: 'seven 7' }, 'password'],
  [{ password: 'x'.repeat(257) }, 'password'],
  [{ password: 12345678 }, 'password'],
  [{ password: undefined }, 'password'],
  [{ username: ' ' }, 'username'],
  [{ username: 'x'.repeat(65) }, 'username'],
])('names the field that is wrong (%#)', async (fault, path) => {
  const answer = await setLogin(server, (await server.player()).token, { username: 'x', password: PASSWORD, ...fault });
  expect(answer).toMatchObject(problem(400, 'invalid-request', { problems: [{ path }] }));
});

it('takes the longest username and password in any Unicode form, and cuts nothing off', async () => {
  const [username, password] = ['\ufdfa'.repeat(64), 'é'.repeat(256)];
  expect((await setLogin(server, (await server.player()).token, { username, password })).status).toBe(200);
  expect((await signIn(server, { username, password: password.normalize('NFD') })).status).toBe(201);
  expect((await signIn(server, { username, password: `${password.slice(1)}e` })).status).toBe(401);
});

it('answers a wrong username as it does a wrong password', async () => {
  const ada = await member(server);
  const answers = await Promise.all(
    [{ password: 'wrong' }, { password: '' }, { username: 'nobody' }, { username: '' }].map((wrong) =>
      signIn(server, { ...ada, ...wrong }),
    ),
  );
  expect(answers[0]).toMatchObject(problem(401, 'unauthenticated'));
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
});

it('changes a login only with its password, and then ends the other sessions', async () => {
  const ada = await member(server);
  const { token: phone } = (await signIn(server, ada)).body;
  const change = (more) => setLogin(server, ada.token, { username: 'renamed', password: NEW, ...more });
  expect(await change({})).toMatchObject(problem(400, 'invalid-request', { problems: [{ path: 'currentPassword' }] }));
  expect(await change({ currentPassword: NEW })).toMatchObject(problem(403, 'wrong-password'));
  const taken = (await member(server)).username;
  expect(await change({ currentPassword: PASSWORD, username: taken })).toMatchObject(problem(409, 'username-taken'));
  expect(await statusesOf(server, ada.token, phone)).toEqual([200, 200]);

  expect((await change({ currentPassword: PASSWORD })).status).toBe(200);
  expect(await statusesOf(server, ada.token, phone)).toEqual([200, 401]);
  const tries = [ada, { ...ada, username: 'renamed' }, { username: 'renamed', password: NEW }];
  expect((await Promise.all(tries.map((each) => signIn(other, each)))).map(({ status }) => status)).toEqual([
    401, 401, 201,
  ]);
});

it('is reached through the SDK', async () => {
  const anybody = new OutflankClient({ url: server.url });
  const guest = anybody.with({ token: (await anybody.players.register('Cy')).token });
  const login = { username: 'cy', password: PASSWORD };
  await guest.accounts.setLogin(login);
  const phone = anybody.with({ token: (await anybody.accounts.signIn(login)).token });
  await phone.players.rename('me', 'Cyril');
  await phone.accounts.signOut();

  expect(await guest.players.me()).toMatchObject({ name: 'Cyril', username: 'cy' });
  expect((await guest.accounts.sessions()).sessions).toMatchObject([{ current: true, device: null }]);
});

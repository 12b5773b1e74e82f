import { playerTag, OutflankClient } from '@outflank/client';
import { ImportedPlayers } from '@outflank/identity';
import { member, resetTokenFor, signIn, statusesOf, useReset } from '../../../../test/accounts';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, other, admin;
beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
  admin = new OutflankClient({ url: server.url, token: ADMIN_TOKEN });
});
afterAll(() => server.stop());

const rename = (id, token, name) => server.call('PATCH', `/v1/players/${id}`, { token, body: { name } });
const found = async (query) => (await admin.players.search(query)).players.map(({ id }) => id);

it('shows a new name in games, pictures, files, the lobby and analytics', async () => {
  const seats = { black: await server.player('Oldname'), white: await server.player('Bo') };
  const { id } = await server.game(seats);
  await server.post(`/v1/games/${id}/resign`, seats.white.token);
  const game = `/v1/games/${id}`;
  const paths = [game, `${game}/board.svg`, `${game}/export?format=pgn`, `/embed/${id}/plies`, '/v1/games'];
  paths.push('/v1/analytics/results?groupBy=player');
  const showing = async (node, name) => {
    const answers = await Promise.all(paths.map((path) => node.call('GET', path, { token: ADMIN_TOKEN })));
    return paths.filter((_, index) => answers[index].text.includes(name));
  };
  for (const node of [server, other]) await until(async () => (await showing(node, 'Oldname')).length === paths.length);

  expect(await admin.players.rename(seats.black.id, 'Newname')).toEqual({ id: seats.black.id, name: 'Newname' });
  expect([await showing(server, 'Newname'), await showing(server, 'Oldname')]).toEqual([paths, []]);
  expect((await server.get('/v1/games?search=newname')).games).toMatchObject([{ id }]);
  await until(async () => (await showing(other, 'Oldname')).length === 0);
});

it('renames by the rules of registering, and only oneself unless an admin asks', async () => {
  const [ada, bo] = [await server.player(), await server.player()];
  for (const name of [' ', 'Greedy bot', 'a\u202eb'])
    expect(await rename('me', ada.token, name)).toMatchObject(problem(400, 'invalid-request'));
  expect(await rename(bo.id, ada.token, 'Mine')).toMatchObject(problem(403, 'forbidden'));
  await admin.players.erase(bo.id);
  expect(await rename(bo.id, ADMIN_TOKEN, 'Back')).toMatchObject(problem(404, 'not-found'));
});

it('refuses a suspended player on every node until the suspension is lifted', async () => {
  const ada = await member(server);
  const reset = { token: await resetTokenFor(server, ada.id), password: 'a quite different phrase' };
  await Promise.all([server, other].map((node) => statusesOf(node, ada.token)));
  await admin.players.suspend(ada.id);

  const answers = [await server.call('POST', '/v1/games', ada), await signIn(other, ada), await useReset(other, reset)];
  expect(answers).toMatchObject(Array(3).fill(problem(403, 'suspended')));
  expect((await signIn(server, { ...ada, password: 'wrong' })).status).toBe(401);
  expect(await found({ suspended: true })).toEqual([ada.id]);
  await until(async () => (await statusesOf(other, ada.token))[0] === 403);

  await admin.players.liftSuspension(ada.id);
  expect([...(await statusesOf(server, ada.token)), (await signIn(other, ada)).status]).toEqual([200, 201]);
});

it('finds players by name, username, id, tag and kind', async () => {
  const [login, guest] = [await member(server, 'Kim', 'Élan-1'), await server.player('Kim')];
  const imports = await ImportedPlayers.open(server.database);
  const imported = imports.idOf(null, 'Kim');
  await imports.add([{ id: imported, name: 'Kim' }]);

  expect((await admin.players.search({ search: 'éLAN' })).players).toEqual([
    { id: login.id, name: 'Kim', username: 'Élan-1', kind: 'login', suspended: false, createdAt: expect.any(String) },
  ]);
  for (const search of [guest.id, `#${playerTag(guest.id).toUpperCase()}`])
    expect(await found({ search })).toEqual([guest.id]);
  expect(await found({ search: 'kim', kind: ['guest', 'login'] })).toEqual([login.id, guest.id]);
  expect(await found({ kind: ['imported'] })).toEqual([imported]);
  for (const call of [() => admin.accounts.createResetLink(imported), () => admin.players.replaceToken(imported)])
    await expect(call()).rejects.toMatchObject({ code: 'forbidden' });
});

it("marks an engine in its player, a game's seat and the lobby", async () => {
  const rhino = await admin.players.register('Rhino', { engine: true });
  const bo = await server.player('Bo');
  const seats = {
    black: { id: rhino.id, name: 'Rhino', bot: null, engine: true },
    white: { id: bo.id, name: 'Bo', bot: null },
  };
  expect((await server.game({ black: rhino, white: bo })).seats).toEqual(seats);
  expect(await other.get(`/v1/players/${rhino.id}`)).toEqual({ id: rhino.id, name: 'Rhino', engine: true });
  const listed = async () => (await server.get(`/v1/games?player=${bo.id}`)).games[0];
  await until(listed);
  expect((await listed()).seats).toEqual(seats);
});

it('manages keys through the SDK', async () => {
  const { id, token } = await admin.keys.create({ role: 'analyst', name: 'notebook' });
  expect(await admin.with({ token }).keys.me()).toEqual({ id, role: 'analyst' });
  expect((await admin.keys.list()).keys).toMatchObject([{ id }]);
  await admin.keys.revoke(id);
  expect((await admin.keys.list()).keys).toEqual([]);
});

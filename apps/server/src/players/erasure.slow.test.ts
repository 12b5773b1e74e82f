import { randomUUID } from 'node:crypto';
import { GameLabels, Players } from '@outflank/identity';
import { EraseLeftoverLabels1798000000902 } from '../../../../libs/games/src/erasure/erase-leftover-labels';
import { stateWhen, twoPlayers, until } from '../../../../test/games';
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
  await server.post('/v1/games', ada.token, { name: 'for Secret', reserved: { white: zed.id } });
  const left = (await server.post('/v1/games', ada.token, { name: 'Secret left', variant: 'rolit', seat: 'red' }))
    .state;
  for (const action of ['join', 'leave']) await server.post(`/v1/games/${left.id}/${action}`, zed.token);
  const path = `/v1/games/${joined.id}`;
  const { etag } = (await server.call('GET', `${path}?version=4`)).headers;

  expect(await ask(zed)).toMatchObject({ status: 204, text: '' });

  const replayed = await server.call('GET', `${path}?version=4`, { headers: { 'if-none-match': etag } });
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
});

it("resigns the player's running games, and withdraws or leaves the waiting ones", async () => {
  const { black: ada, white: zed } = await twoPlayers(server);
  const create = async ({ token }, body) => (await server.post('/v1/games', token, body)).state;
  const games = {
    running: await server.game({ black: ada, white: zed }),
    ofFour: await server.game({ black: zed, white: ada, red: zed, green: await server.player() }, { variant: 'rolit' }),
    open: await create(zed, { seat: 'black' }),
    seatless: await create(zed, {}),
    invited: await create(ada, { seat: 'black', reserved: { white: zed.id } }),
    joined: await create(ada, { variant: 'rolit', seat: 'red' }),
  };
  await server.post(`/v1/games/${games.joined.id}/join`, zed.token, { seat: 'black' });
  await erase('me', zed.token);

  const now = ({ id }) => server.get(`/v1/games/${id}`);
  expect((await now(games.running)).result).toMatchObject({ reason: 'resigned', winners: ['black'] });
  for (const game of [games.open, games.seatless, games.invited])
    expect((await now(game)).result).toMatchObject({ outcome: 'void', reason: 'abandoned' });
  expect(await now(games.joined)).toMatchObject({ status: 'waiting', seats: { black: null, red: { id: ada.id } } });
  const { events } = await server.get(`/v1/games/${games.ofFour.id}/events?after=${games.ofFour.version}`);
  expect(events.map(({ data }) => data.seat).sort()).toEqual(['black', 'red']);
  const late = await server.call('POST', `/v1/games/${games.open.id}/join`, ada);
  expect(late).toMatchObject(problem(422, 'game-over'));
});

it('is finished by the next node to start, if it stopped before the games', async () => {
  const seats = await twoPlayers(server);
  const game = await server.game(seats);
  await until(async () => (await server.get(`/v1/games?player=${seats.black.id}`)).games[0]?.status === 'playing');
  await server.app.get(Players).erase(seats.black.id);
  expect((await stateWhen(await server.startNode(), game)).result.winners).toEqual(['white']);
});

it('has a migration remove the labels that earlier erasures left', async () => {
  const { black: ada, white: zed } = await twoPlayers(server);
  const create = async (body) => (await server.post('/v1/games', ada.token, { name: 'left over', ...body })).state.id;
  const [, left, kept] = [
    await create({ reserved: { white: zed.id } }),
    await create({ variant: 'rolit', seat: 'red' }),
    await create({}),
  ];
  for (const action of ['join', 'leave']) await server.post(`/v1/games/${left}/${action}`, zed.token);
  await server.app.get(Players).erase(zed.id);
  await server.database.dataSource.transaction(({ queryRunner }) =>
    new EraseLeftoverLabels1798000000902().up(queryRunner),
  );
  const { rows } = await server.database.pool.query(`SELECT game_id FROM game_labels WHERE name = 'left over'`);
  expect(rows).toEqual([{ game_id: kept }]);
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

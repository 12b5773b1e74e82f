import { Projections } from '@outflank/event-store';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';

let server, creator, guest, invited, stranger, game;
beforeAll(async () => {
  server = await startTestServer();
  [creator, guest, invited, stranger] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map((name) => server.player(name)));
  const body = { variant: 'rolit', name: 'ours', listed: false, reserved: { red: invited.id } };
  game = (await server.post('/v1/games', creator.token, body)).state;
  await server.post(`/v1/games/${game.id}/join`, guest.token);
  await server.app.get(Projections).catchUp('lobby');
});
afterAll(() => server.stop());

const idsFor = async (token, query = '') => (await server.get(`/v1/games?${query}`, token)).games.map(({ id }) => id);

it('has a random id, and opens for anyone who has that', async () => {
  expect(game.id).toMatch(/^[0-9a-f]{8}-[0-9a-f]{4}-4/);
  expect(await server.get(`/v1/games/${game.id}`)).toMatchObject({ listed: false, name: 'ours' });
});

it("is in its own players' lists and the staff's", async () => {
  for (const { token } of [creator, guest, invited, await server.key('analyst'), { token: ADMIN_TOKEN }])
    expect(await idsFor(token, 'name=ours')).toEqual([game.id]);
  expect(await idsFor(invited.token, `reservedFor=${invited.id}`)).toEqual([game.id]);
  expect(await idsFor(invited.token, `reservedFor=${guest.id}`)).toEqual([]);
});

it('is in no list or search of anyone else, and a wrong token counts as none', async () => {
  const queries = ['', 'status=waiting', 'name=ours', 'search=Bo', `player=${guest.id}`, `reservedFor=${invited.id}`];
  for (const token of [undefined, stranger.token, 'wrong'])
    for (const query of queries) expect(await idsFor(token, query)).toEqual([]);
});

it('has forks that are unlisted too, since they name it', async () => {
  const { id } = await server.game({ black: creator, white: creator }, { listed: false });
  const { state } = await server.post(`/v1/games/${id}/fork`, stranger.token, { ply: 0, listed: true });
  expect(state).toMatchObject({ listed: false, id: expect.stringMatching(/^[0-9a-f]{8}-[0-9a-f]{4}-4/) });
});

import { schemas } from '@outflank/schemas';
import { createTestDatabase } from '../../../../test/database';
import { publish, twoPlayers } from '../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';

let server, seats, cy, all, played, left, own;

beforeAll(async () => {
  server = await startTestServer();
  [seats, cy] = [await twoPlayers(server), await server.player('Cy')];
  await publish(server, { name: 'house', extends: 'standard' });
  played = await server.game(seats);
  ({ state: left } = await server.post('/v1/games', seats.black.token, { variant: 'house' }));
  await server.post(`/v1/games/${left.id}/join`, cy.token, { seat: 'white' });
  await server.post(`/v1/games/${left.id}/leave`, cy.token, {});
  own = await server.game({ black: cy, white: seats.white }, { variant: 'house' });
  await server.play(played, seats, ['f5', 'd6']);
  all = (await read('')).events;
});
afterAll(() => server.stop());

const read = (query, node = server) => node.get(`/v1/events?${query}`, ADMIN_TOKEN);
const eventsOf = (...streams) =>
  all.filter(({ stream }) => streams.some((one) => stream === (one.id ? `game/${one.id}` : one)));

it("gives a variant's games and its own stream", async () => {
  expect((await read('variant=house')).events).toEqual(eventsOf('variant/house', left, own));
  expect((await read('variant=standard')).events).toEqual(eventsOf('variant/standard', played));
});

it('gives the whole games of a player, with those that they left', async () => {
  expect((await read(`player=${cy.id}`)).events).toEqual(eventsOf(left, own));
  expect((await read(`player=${seats.white.id}&variant=house`)).events).toEqual(eventsOf(own));
  expect((await read(`player=${cy.id}&stream=game/${played.id}`)).events).toEqual([]);
});

it('leaves out a game that the player had not joined as of the head', async () => {
  const [created, joined] = eventsOf(left);
  expect((await read(`player=${cy.id}&asOf=${created.sequence}`)).events).toEqual([]);
  expect((await read(`player=${cy.id}&asOf=${joined.sequence}`)).events).toEqual([created, joined]);
});

it.each(['variant=none', 'player=nobody'])('moves the cursor to the head for %s', async (query) => {
  expect(await read(query)).toEqual({ ...(await read('')), events: [] });
});

it('reads from a replica, and from the primary where the caller is ahead of it', async () => {
  const replica = await createTestDatabase(schemas);
  const node = await server.startNode({ readUrl: replica.url });
  try {
    expect(await read('', node)).toMatchObject({ events: [], head: 0 });
    expect((await read(`after=${(await read('limit=2')).next}`, node)).events).toEqual(all.slice(2));
    expect((await read('asOf=3', node)).events).toEqual(all.slice(0, 3));
    const { headers } = await node.call('GET', '/v1/exports/events', { token: ADMIN_TOKEN });
    expect(headers).toMatchObject({ 'outflank-rows': '0', 'outflank-as-of': '0' });
  } finally {
    await node.close().then(replica.drop);
  }
});

import { isUnavailable } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { startFaultyProxy } from '../../../../../libs/event-store/test/faulty-proxy';
import { newTournament } from '../../../../../libs/tournaments/test/club';
import { tamper, twoPlayers, until } from '../../../../../test/games';
import { startTestServer } from '../../../../../test/server';
import { countQueries, stopWatches, watch } from '../../../../../test/watches';

let writer, node, proxy;
beforeAll(async () => {
  writer = await startTestServer();
  proxy = await startFaultyProxy(writer.databaseUrl);
  node = await writer.startNode({}, proxy.url);
});
afterEach(() => {
  stopWatches();
  jest.restoreAllMocks();
});
afterAll(async () => {
  await writer.stop();
  await proxy.close();
});

const projections = () => writer.app.get(Projections);

it.each([
  ['lobby', {}, 'invalid-request', 'Unknown topic "lobby". The topics are games,'],
  ['games', { limit: 0 }, 'invalid-request', 'limit must be a whole number from 1 to 1000'],
  ['games', { colour: 'red' }, 'invalid-request', 'Unknown query parameter "colour"'],
  ['games', { player: { id: 1 } }, 'invalid-request', 'player must be'],
  ['games', { variant: 'a\0' }, 'invalid-request', 'variant must not contain NUL'],
  ['pools', { limit: 1 }, 'invalid-request', 'This route takes none'],
  ['tournament', {}, 'invalid-request', 'params.id is missing'],
  ['tournament', { id: 'none' }, 'not-found', 'No tournament has this id'],
])('refuses %s with %j', async (topic, params, code, detail) => {
  await expect(watch(node, topic, params)).rejects.toMatchObject({ code, detail: expect.stringContaining(detail) });
});

it("leaves a seeker's own seek out of the pools, and drops one that has lapsed", async () => {
  const { black: ada, white: bo } = await twoPlayers(writer);
  const [own, others] = await Promise.all([ada, bo].map(({ token }) => watch(node, 'pools', {}, token)));
  await writer.post('/v1/seeks', ada.token, {});
  await until(() => others.value().pools.length === 1);
  await others.agrees();
  await writer.database.pool.query(`UPDATE seeks SET renewed_at = now() - interval '74.5 s'`);
  await until(() => others.value().pools.length === 0);
  expect(own.texts).toEqual(['{"pools":[]}']);
});

it('shows a rename and an erasure that were made on another node', async () => {
  const seats = await twoPlayers(writer);
  const { token } = seats.black;
  await writer.post(`/v1/games/${(await writer.game(seats, { name: 'Our game' })).id}/resign`, token);
  const { id } = await newTournament(writer, 2);
  await writer.post(`/v1/tournaments/${id}/entries`, token);
  await projections().catchUp('lobby');
  const queries = countQueries(node);
  const games = await watch(node, 'games', { player: seats.white.id });
  const search = await watch(node, 'games', { search: 'Augusta' });
  const watches = [games, search, await watch(node, 'tournament', { id })];
  await queries.settled();

  await writer.call('PATCH', '/v1/players/me', { token, body: { name: 'Augusta' } });
  await until(() => watches.every(({ texts }) => texts.at(-1).includes('Augusta')));
  await writer.call('DELETE', '/v1/players/me', { token });
  await until(() => watches.every(({ texts }) => !texts.at(-1).includes('Augusta')));
  for (const each of watches) await each.agrees();
  expect(games.value().games).toMatchObject([{ name: null, seats: { black: { name: null } } }]);
});

it('shows what a rebuild has repaired', async () => {
  const seats = await twoPlayers(writer);
  const { id } = await writer.game(seats);
  await projections().catchUp('lobby');
  await writer.database.pool.query(`UPDATE lobby_games SET listing = listing || '{"ply": 9}' WHERE id = $1`, [id]);
  const queries = countQueries(node);
  const mine = await watch(node, 'games', { player: seats.black.id });
  await queries.settled();
  expect(mine.value().games[0].ply).toBe(9);
  await projections().rebuild('lobby');
  await until(() => mine.value().games[0]?.ply === 0);
});

it('refuses a new watch during an outage, and brings an open one up to date afterwards', async () => {
  const seats = await twoPlayers(writer);
  const [mine, pools] = [await watch(node, 'games', { player: seats.black.id }), await watch(node, 'pools')];
  proxy.setDown(true);
  await writer.game(seats);
  await writer.post('/v1/seeks', seats.black.token, { variant: 'mini' });
  await expect(watch(node, 'games').catch(isUnavailable)).resolves.toBe(true);
  await until(() => node.logs.some((line) => line.includes('Updating a watch failed')));
  proxy.setDown(false);
  await until(() => mine.value().games.length === 1 && pools.value().pools.length === 1);
});

it('goes back with a restored log, and ends the watch of a tournament that is gone', async () => {
  const seats = await twoPlayers(writer);
  const { head } = await projections().status();
  await writer.game(seats);
  const { id } = await newTournament(writer, 2);
  await projections().catchUp('lobby');
  const queries = countQueries(node);
  const [mine, tournament] = [
    await watch(node, 'games', { player: seats.black.id }),
    await watch(node, 'tournament', { id }),
  ];
  await queries.settled();
  expect(mine.value().games).toHaveLength(1);
  await tamper(
    writer,
    `UPDATE projection_checkpoints SET sequence = least(sequence, ${head});
     DELETE FROM events WHERE sequence > ${head};
     DELETE FROM lobby_games WHERE created_sequence > ${head};
     DELETE FROM lobby_players WHERE created_sequence > ${head}`,
  );
  await until(() => mine.value().games.length === 0 && tournament.refusals.length > 0);
  expect(tournament.refusals).toMatchObject([{ code: 'not-found' }]);
});

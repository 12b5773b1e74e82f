import { Projections } from '@outflank/event-store';
import { newTournament } from '../../../../../libs/tournaments/test/club';
import { until } from '../../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../../test/server';
import { countQueries, stopWatches, watch } from '../../../../../test/watches';

let writer, node;
beforeAll(async () => {
  writer = await startTestServer();
  node = await writer.startNode();
});
afterEach(() => {
  stopWatches();
  jest.restoreAllMocks();
});
afterAll(() => writer.stop());

const SWISS = { name: 'Club evening', variant: 'standard', system: 'swiss' };

it('follows a tournament and its lists from the first entry to the end, and reads nothing for a move', async () => {
  const [ada, bo, outsider] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => writer.player(name)));
  const filters = [{}, { status: 'playing' }, { player: ada.id }, { player: bo.id, status: 'playing' }];
  const watches = await Promise.all(filters.map((filter) => watch(node, 'tournaments', filter)));
  const unconcerned = await watch(node, 'tournaments', { player: outsider.id });
  const step = async (path, token, body?) => {
    const answer = await writer.post(path, token, body);
    for (const each of watches) await each.agrees();
    return answer;
  };
  const { id } = await step('/v1/tournaments', ADMIN_TOKEN, SWISS);
  const whole = await watch(node, 'tournament', { id });
  watches.push(whole);
  for (const { token } of [ada, bo]) await step(`/v1/tournaments/${id}/entries`, token);
  const [{ gameId, seats }] = (await step(`/v1/tournaments/${id}/rounds`, ADMIN_TOKEN, {})).rounds[0].games;
  for (const { token } of [ada, bo]) await step(`/v1/games/${gameId}/join`, token);

  const queries = countQueries(node);
  await queries.settled();
  queries.reset();
  await writer.post(`/v1/games/${gameId}/play`, (seats.black === ada.id ? ada : bo).token, { move: 'f5' });
  await queries.settled();
  expect([queries.count('tournaments'), queries.count('progress')]).toEqual([0, 0]);

  await step(`/v1/games/${gameId}/resign`, ada.token);
  expect(whole.value()).toMatchObject({ status: 'ended', standings: [{ player: { name: 'Bo' }, points: 1 }, {}] });
  expect(unconcerned.texts).toHaveLength(1);
});

it('shows what a rebuild has repaired', async () => {
  const club = await newTournament(writer, 2);
  await writer.app.get(Projections).catchUp('tournaments');
  await writer.database.pool.query('DELETE FROM tournament_entries WHERE tournament_id = $1', [club.id]);
  const queries = countQueries(node);
  const list = await watch(node, 'tournaments', { limit: 1 });
  await queries.settled();
  expect(list.value().tournaments[0].players).toBe(0);
  await writer.app.get(Projections).rebuild('tournaments');
  await until(() => list.value().tournaments[0]?.players === 2);
});

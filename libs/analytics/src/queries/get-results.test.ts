import { ADMIN_TOKEN, problem } from '../../../../test/server';
import { pgn, startAnalysedServer } from '../../test/analysed-server';

let server, live;

beforeAll(async () => {
  server = await startAnalysedServer();
  const game = (result, Date, Black, White, moves = 'f5') => pgn(moves, result, { Date, Black, White });
  await server.imported(
    game('1-0', 1990, 'Cy', 'Di').repeat(8) + game('0-1', 1990, 'Di', 'Cy').repeat(2) + game('32-32', 2000, 'Cy', 'Ed'),
  );
  live = await server.played('f5', 'black');

  // One of each kind that is left out.
  const { token } = server.seats.black;
  await server.imported(game('*', 2010, 'Cy', 'Di'));
  await server.played('', 'white', { rules: { 'board-size': { rows: 6, columns: 6 } } });
  const fork = (await server.post(`/v1/games/${live}/fork`, token, { ply: 0, seat: 'black' })).state.id;
  await server.post(`/v1/games/${fork}/join`, token, {});
  const withBot = (await server.post('/v1/games', token, { seat: 'black' })).state.id;
  await server.post(`/v1/games/${withBot}/bots`, token, { bot: 'random' });
  for (const id of [fork, withBot]) await server.post(`/v1/games/${id}/resign`, token, { seat: 'black' });
  await server.played('f5');
});
afterAll(() => server.stop());

it("counts wins and draws, with Wilson's intervals", async () => {
  expect(await server.query('results?year=1990')).toMatchObject({
    games: 10,
    wins: { black: 8, white: 2 },
    draws: 0,
    intervals: { black: { low: 0.4902, high: 0.9433 }, draws: { low: 0, high: 0.2775 } },
  });
  expect(await server.query('results?variant=nope')).toMatchObject({ games: 0, groups: [] });
});

it('groups by any of its fields, in order', async () => {
  const { games, groups } = await server.query('results?groupBy=origin,revision&groupBy=year');
  expect(games).toBe(12);
  expect(groups).toMatchObject([
    { origin: 'import', variant: 'tournament', revision: 1, year: 1990, games: 10 },
    { origin: 'import', year: 2000, games: 1, draws: 1, wins: { black: 0, white: 0 } },
    { origin: 'play', variant: 'standard', games: 1, wins: { black: 0, white: 1 } },
  ]);
  expect(await server.tryQuery('results?groupBy=colour')).toMatchObject(problem(400, 'invalid-request'));
});

it("gives each player's own results in each seat, the busiest first", async () => {
  const { games, groups } = await server.query('results?groupBy=player&players=2');
  expect(games).toBe(12);
  expect(groups).toMatchObject([
    { player: { name: 'Cy' }, games: 11, played: { black: 9, white: 2 }, wins: { black: 8, white: 2 }, draws: 1 },
    { player: { name: 'Di' }, games: 10, wins: { black: 0, white: 0 } },
  ]);
  const { id } = groups[1].player;
  expect(await server.query(`results?groupBy=player&player=${id}`)).toMatchObject({
    games: 10,
    groups: [{ player: { id } }],
  });
  expect(await server.query('results?player=nobody')).toMatchObject({ games: 0 });
});

it('says how many players there are, and pages and searches them', async () => {
  const page = async (query: string) => {
    const { totalPlayers, groups } = await server.query(`results?groupBy=player&origin=import&${query}`);
    return [totalPlayers, ...groups.map(({ player }) => player.name)];
  };
  expect(await page('players=2')).toEqual([3, 'Cy', 'Di']);
  expect(await page('players=2&offset=2')).toEqual([3, 'Ed']);
  expect(await page('offset=3')).toEqual([3]);
  expect(await page('search=D')).toEqual([2, 'Di', 'Ed']);
  expect(await page('search=.')).toEqual([0]);
  expect(await server.tryQuery('results?search=Di')).toMatchObject(problem(400, 'invalid-request'));
});

it('includes what it leaves out, kind by kind', async () => {
  for (const kind of ['void', 'forks', 'bots', 'overrides'])
    expect([kind, (await server.query(`results?include=${kind}`)).games]).toEqual([kind, 13]);
  expect((await server.query('results?include=void,forks,bots,overrides')).games).toBe(16);
});

it('repeats an earlier answer exactly, whatever has ended or been voided since', async () => {
  const before = await server.query('results?groupBy=year');
  await server.voided(live);
  await server.played('', 'white');
  expect(await server.query('results')).toMatchObject({ games: 12, wins: { black: 9, white: 2 } });
  expect(await server.query(`results?groupBy=year&asOf=${before.asOf}`)).toEqual(before);
});

it('never reports an asOf that the projection has not reached', async () => {
  const { asOf } = await server.query('results');
  expect(await server.query(`results?asOf=${asOf + 1000}`)).toMatchObject({ asOf });
  const holder = await server.database.pool.connect();
  await holder.query(`BEGIN; SELECT FROM projection_checkpoints WHERE name = 'analytics' FOR UPDATE`);
  await server.played('');
  const early = await server.call('GET', `/v1/analytics/results?asOf=${asOf + 1}`, { token: ADMIN_TOKEN });
  holder.release(true);
  expect(early).toMatchObject(problem(503, 'unavailable'));
});

it('counts a game once for a player in both seats', async () => {
  const tags = { Date: 1980, Black: 'Flo', White: 'Flo' };
  await server.imported(pgn('f5', '1-0', tags) + pgn('f5', '32-32', tags));
  expect((await server.query('results?groupBy=player&year=1980')).groups).toMatchObject([
    { games: 2, draws: 1, played: { black: 2, white: 2 }, wins: { black: 1, white: 0 } },
  ]);
});

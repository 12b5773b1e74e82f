import { randomUUID } from 'node:crypto';
import { OutflankClient } from '@outflank/client';
import { Projections } from '@outflank/event-store';
import { ArrangedGames, newGameId } from '@outflank/games';
import { EXAMPLES } from '@outflank/schemas';
import { Variants } from '@outflank/variants';
import { newMembers, playRated, type Member } from '../../../../libs/ratings/test/rated-games';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer, type TestServer } from '../../../../test/server';

let server: TestServer, ratings: OutflankClient['ratings'];
let ada: Member, bo: Member, cy: Member, di: Member;
beforeAll(async () => {
  server = await startTestServer();
  // Another node answers, so nothing can come from the memory of the one that stored the game.
  ({ ratings } = new OutflankClient({ url: (await server.startNode()).url }));
  [ada, bo, cy, di] = await newMembers(server, 4);
});
afterAll(() => server.stop());

const tenths = (value: number) => Number(value.toFixed(1));
const listOf = async (variant: string) =>
  (await ratings.leaderboard(variant)).ratings.map(({ rank, player, rating }) => [rank, player.id, tenths(rating)]);
const voidGame = ({ id }) => server.post(`/v1/games/${id}/void`, ADMIN_TOKEN, {});
const changesIn = async ({ id }) =>
  Object.values(await ratings.ofGame(id)).map(({ rating, change }) => [tenths(rating), change && tenths(change)]);

it('shows a game as soon as it has ended, and not once it is voided', async () => {
  const game = await playRated(server, [ada, bo]);
  const figures = { deviation: expect.closeTo(290.3, 1), provisional: true, games: 1, draws: 0 };
  const row = ({ id, name }: Member, rank: number, rating: number) => ({
    ...{ rank, player: { id, name }, rating: expect.closeTo(rating, 1), wins: 2 - rank, losses: rank - 1 },
    ...figures,
  });
  expect(await server.get('/v1/ratings')).toEqual({
    variant: 'standard',
    ratings: [row(ada, 1, 1662.3), row(bo, 2, 1337.7)],
    next: null,
  });
  expect(await ratings.variants()).toEqual([{ variant: 'standard', players: 2 }]);
  expect(await ratings.ofPlayer(bo.id)).toMatchObject([{ variant: 'standard', rank: 2, ...figures }]);
  expect(await changesIn(game)).toEqual([
    [1500, 162.3],
    [1500, -162.3],
  ]);

  const running = await server.game({ black: bo, white: cy }, { rated: true });
  expect(await changesIn(running)).toEqual([
    [1337.7, null],
    [1500, null],
  ]);
  await server.post(`/v1/games/${running.id}/resign`, cy.token, {});
  await voidGame(game);
  expect(await listOf('standard')).toEqual([
    [1, bo.id, 1662.3],
    [2, cy.id, 1337.7],
  ]);
  expect(await changesIn(game)).toEqual([
    [1500, null],
    [1662.3, null],
  ]);
  expect(await ratings.ofPlayer(ada.id)).toEqual([]);
});

it('counts neither a casual game nor one that ends with no result', async () => {
  const casual = await playRated(server, [ada, bo], { variant: 'anti', rated: false });
  await voidGame(await server.game({ black: ada, white: bo }, { variant: 'anti', rated: true }));
  expect([await listOf('anti'), await ratings.ofGame(casual.id)]).toEqual([[], {}]);
});

/** These members fill the seats in turn order, and resign in the order given. */
async function playAmong(variant: string, members: Member[], resigning: Member[]) {
  const { state } = await server.post('/v1/games', members[0].token, { variant, rated: true });
  for (const [index, seat] of Object.keys(state.seats).entries())
    await server.post(`/v1/games/${state.id}/join`, members[index].token, { seat });
  for (const { token } of resigning) await server.post(`/v1/games/${state.id}/resign`, token, {});
  return state;
}

it('rates three seats by place, and partners together', async () => {
  await playAmong('three-players', [ada, bo, cy], [bo, ada]);
  expect(await listOf('three-players')).toEqual([
    [1, cy.id, 1747.3],
    [2, ada.id, 1500],
    [3, bo.id, 1252.7],
  ]);
  const game = await playAmong('teams', [ada, bo, cy, di], [bo]);
  expect((await changesIn(game)).map(([, change]) => change)).toEqual([162.3, -162.3, 162.3, -162.3]);
});

it('pages through equal ratings, which share a rank', async () => {
  const seen = [];
  for (let after: string | null | undefined; after !== null;) {
    const page = await ratings.leaderboard('teams', { limit: 1, after });
    seen.push(...page.ratings);
    after = page.next;
  }
  expect(seen).toEqual((await ratings.leaderboard('teams')).ratings);
  expect(seen.map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
});

it("gives an unlisted game's id in a history only to its players and the staff", async () => {
  const open = await playRated(server, [ada, bo], { variant: 'mini' });
  const hidden = await playRated(server, [bo, ada], { variant: 'mini', listed: false });
  const idsFor = async (token?: string) =>
    (await server.get(`/v1/players/${ada.id}/ratings/mini`, token)).history.map(({ gameId }) => gameId);
  for (const token of [undefined, cy.token]) expect(await idsFor(token)).toEqual([null, open.id]);
  for (const token of [ada.token, bo.token, ADMIN_TOKEN]) expect(await idsFor(token)).toEqual([hidden.id, open.id]);

  const latest = await ratings.history(ada.id, 'mini', { limit: 1 });
  expect(latest.history).toMatchObject([{ number: 2, result: 'loss' }]);
  expect(await ratings.history(ada.id, 'mini', { limit: 1, after: latest.next })).toMatchObject({
    history: [{ number: 1, result: 'win', change: expect.closeTo(162.3, 1) }],
    next: null,
  });
});

it('gives analysts the views, and answers their example', async () => {
  await server.app.get(Projections).catchUp('analytics');
  const { token } = await server.key('analyst');
  const rows = async (sql: string) => (await server.post('/v1/analytics/sql', token, { sql })).rows;
  expect(await rows(`SELECT rated, tournament_id FROM games WHERE variant = 'anti' ORDER BY 1`)).toEqual([
    [false, null],
    [true, null],
  ]);
  expect(
    await rows(`SELECT place, round(change) FROM rating_changes WHERE variant = 'three-players' ORDER BY 1`),
  ).toEqual([
    [1, 247],
    [2, 0],
    [3, -247],
  ]);
  const improved = await rows(EXAMPLES.find(({ id }) => id === 'most-improved').sql);
  expect(improved[0]).toEqual(['three-players', cy.name, 1, 247, 1747, true]);
});

it('counts a game in SQL as soon as it has ended, and marks an engine', async () => {
  const engine = await server.post('/v1/players', undefined, { name: 'Rhino', engine: true });
  const login = { username: 'rhino', password: 'a long enough password' };
  await server.call('PUT', '/v1/players/me/login', { token: engine.token, body: login });
  const rows = async (sql: string) => (await server.post('/v1/analytics/sql', ADMIN_TOKEN, { sql })).rows;
  for (const games of [1, 2, 3]) {
    await playRated(server, [engine, di], { variant: 'grand' });
    expect(await rows(`SELECT engine, games FROM Ratings WHERE variant = 'grand' ORDER BY rank`)).toEqual([
      [true, games],
      [false, games],
    ]);
  }
  await server.app.get(Projections).catchUp('analytics');
  expect(await rows('SELECT DISTINCT player_name FROM seats WHERE engine')).toEqual([['Rhino']]);
});

it('leaves connections for games while a crowd waits to read ratings', async () => {
  await server.app.get(Projections).catchUp('ratings');
  const holder = await server.database.pool.connect();
  await holder.query('BEGIN; LOCK current_ratings');
  const crowd = Array.from({ length: 30 }, () => server.get('/v1/ratings/variants'));
  try {
    const blocked = `SELECT FROM pg_locks WHERE relation = 'current_ratings'::regclass AND NOT granted`;
    await until(async () => (await holder.query(blocked)).rowCount >= 2);
    expect(await playRated(server, [bo, di], { rated: false })).toMatchObject({ status: 'ended' });
  } finally {
    await holder.query('ROLLBACK').finally(() => holder.release());
  }
  expect(await Promise.all(crowd)).toHaveLength(30);
});

it("shows analysts a game's tournament and round", async () => {
  const [id, tournament] = [newGameId(), { id: randomUUID(), round: 2 }];
  const { latest } = await server.app.get(Variants).get('standard');
  await server.app
    .get(ArrangedGames)
    .create({ id, variant: latest, reserved: { black: bo.id, white: di.id }, tournament });
  await server.app.get(Projections).catchUp('analytics');
  const sql = 'SELECT rated, tournament_id, round FROM analytics.games WHERE id = $1';
  expect((await server.database.pool.query(sql, [id])).rows).toEqual([
    { rated: false, tournament_id: tournament.id, round: 2 },
  ]);
});

it("leaves suspended and erased players off the list, and keeps the others' figures", async () => {
  const asAdmin = (method: string, path: string) => server.call(method, `/v1/players/${path}`, { token: ADMIN_TOKEN });
  await asAdmin('PUT', `${cy.id}/suspension`);
  expect(await listOf('three-players')).toEqual([
    [1, ada.id, 1500],
    [2, bo.id, 1252.7],
  ]);
  await asAdmin('DELETE', `${cy.id}/suspension`);
  await asAdmin('DELETE', ada.id);
  await server.app.get(Projections).rebuild('ratings');
  expect(await listOf('three-players')).toEqual([
    [1, cy.id, 1747.3],
    [2, bo.id, 1252.7],
  ]);
});

it.each([
  ['ratings?variant=standrad', 404, /did you mean `standard`/],
  ['ratings?after=1500', 400, /after/],
  ['ratings?limit=1001', 400, /limit/],
  ['players/nobody/ratings', 404, /No player/],
  ['games/nothing/ratings', 404, /No game/],
])('refuses %s', async (path, status, detail) => {
  expect(await server.call('GET', `/v1/${path}`)).toMatchObject(
    problem(status, status === 404 ? 'not-found' : 'invalid-request', { detail: expect.stringMatching(detail) }),
  );
});

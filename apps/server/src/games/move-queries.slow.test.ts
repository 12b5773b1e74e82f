import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { twoPlayers } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';

const GAMES = [{}, { name: 'club night' }, { rules: { clock: { initialSeconds: 600 } } }];

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

/** Plays a move, and gives the queries that it made besides its append. Background work is not counted. */
async function queriesOf({ app, database: { pool } }, { id }, { token }, move) {
  const [request, queries] = [new AsyncLocalStorage<true>(), []];
  const query = pool.query.bind(pool);
  const spy = jest.spyOn(pool, 'query').mockImplementation((sql: string & { text?: string }, ...rest) => {
    if (request.getStore()) queries.push(sql.text ?? sql);
    return query(sql, ...rest);
  });
  const headers = { authorization: `Bearer ${token}` };
  const { statusCode } = await request.run(true, async () =>
    app.inject({ method: 'POST', url: `/v1/games/${id}/play`, headers, payload: { move } }),
  );
  spy.mockRestore();
  expect(statusCode).toBe(200);
  return queries.filter((sql) => !sql.includes('append_events'));
}

it("makes no query but the append for a game's first move, nor after ten quiet seconds", async () => {
  const seats = await twoPlayers(server);
  const [early, late] = [[], []];
  for (const body of GAMES) {
    early.push(await server.game(seats, body));
    late.push(await server.game(seats, body));
    expect(await queriesOf(server, early.at(-1), seats.black, 'f5')).toEqual([]);
  }
  await sleep(10_000);
  for (const game of early) expect(await queriesOf(server, game, seats.white, 'd6')).toEqual([]);
  for (const game of late) expect(await queriesOf(server, game, seats.black, 'f5')).toEqual([]);
});

it('looks the token, the names and the label up once on a node that is new to a game', async () => {
  const seats = await twoPlayers(server);
  const [game, other] = [await server.game(seats), await server.startNode()];
  const queries = await queriesOf(other, game, seats.black, 'f5');
  const tables = queries.flatMap((sql) => /FROM (sessions|players|game_labels)/.exec(sql)?.[1] ?? []);
  expect(tables.sort()).toEqual(['game_labels', 'players', 'sessions']);
});

import { randomUUID } from 'node:crypto';
import { hashOf } from '@outflank/rules';
import { twoPlayers, typesOf, WHITE_IS_STUCK, WIPE_OUT } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

let server, other, seats, live, path;
beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
  seats = await twoPlayers(server);
  const game = await server.game(seats, { name: 'replayed', variant: 'tournament' });
  live = [game, ...(await server.play(game, seats, WIPE_OUT))];
  path = `/v1/games/${game.id}`;
});
afterAll(() => server.stop());

it('gives at every ply, on any node, the state that was served live', async () => {
  expect(await Promise.all(live.map((_, ply) => other.get(`${path}?ply=${ply}`)))).toEqual(live);
  expect(await Promise.all(live.map(({ version }) => other.get(`${path}?version=${version}`)))).toEqual(live);
  expect(await other.get(path)).toEqual(live.at(-1));
});

it('counts a pass as a ply, and gives the latest state at the last one', async () => {
  const game = await server.game(seats, { rules: WHITE_IS_STUCK });
  const [stuck] = await server.play(game, seats, ['c1', 'pass']);
  const { state: resigned } = await server.post(`/v1/games/${game.id}/resign`, seats.black.token);
  const at = (ply) => other.get(`/v1/games/${game.id}?ply=${ply}`);
  expect([await at(1), await at(2)]).toEqual([stuck, resigned]);
});

it('gives for a version inside a command the state after that command', async () => {
  expect(await server.get(`${path}?version=13`)).toEqual(live.at(-1));

  const { state: game } = await server.post('/v1/games', seats.black.token, { seat: 'black' });
  expect(await server.get(`/v1/games/${game.id}?version=1`)).toEqual(game);
});

it('names the cause of a result, on every route that gives a state', async () => {
  const cause = { modules: ['empties-to-winner'], text: 'Black’s score includes the 51 empty squares.' };
  const { events } = await other.get(`${path}/events?include=state`);
  const preview = await server.post('/v1/preview', undefined, { variant: 'tournament', moves: WIPE_OUT });
  const states = [live.at(-1), await other.get(path), events.at(-1).state, preview.state];
  expect(states.map(({ result }) => result.cause)).toEqual([cause, cause, cause, cause]);
  expect(events.at(-1).data).not.toHaveProperty('cause');
});

it.each([
  ...['?ply=10', '?version=15', '?ply=9007199254740991'].map((query) => [query, 404, 'not-found']),
  ...['?ply=-1', '?version=0', '?ply=1&version=5', '/events?include=all', '/rules?ply=1'].map((query) => [
    query,
    400,
    'invalid-request',
  ]),
])('refuses %s', async (query, status, code) => {
  expect(await server.call('GET', path + query)).toMatchObject(problem(status, code));
});

it.each(['', '?ply=0', '/events', '/rules', '/stream'])('finds no game by an unknown id at %j', async (route) => {
  for (const id of [randomUUID(), 'nonsense', '%00', live[0].id.toUpperCase()]) {
    expect(await server.call('GET', `/v1/games/${id}${route}`)).toMatchObject(problem(404, 'not-found'));
  }
});

it("gives the history, with the state on each command's last event if asked", async () => {
  const { events } = await other.get(`${path}/events?include=state`);
  expect(events.filter(({ state }) => !state).map(({ version }) => version)).toEqual([1, 3, 13]);
  expect(events.flatMap(({ state }) => state ?? []).slice(1)).toEqual(live);
  expect((await other.get(`${path}/events`)).events).toEqual(events.map(({ state, ...event }) => event));
  expect((await other.get(`${path}/events?after=3&include=state`)).events).toEqual(events.slice(3));
  expect(typesOf(await other.get(`${path}/events?after=12`))).toEqual(['DiscPlaced', 'GameEnded']);
  expect(await other.get(`${path}/events?after=99&include=state`)).toEqual({ events: [] });
});

it("gives a game's resolved rules, which hash to what its first event pinned", async () => {
  const overrides = { 'board-size': { rows: 6, columns: 4 } };
  const { events, state } = await server.post('/v1/games', seats.black.token, {
    variant: 'tournament',
    rules: overrides,
  });
  const { gameType, versions, rules, ...rest } = await other.get(`/v1/games/${state.id}/rules`);
  expect(rules).toEqual({ ...overrides, 'empties-to-winner': {} });
  expect(versions).toEqual({ reversi: 1, 'board-size': 1, 'empties-to-winner': 1 });
  expect(rest).toEqual({ variant: state.variant, overrides, rulesHash: events[0].data.rulesHash });
  expect(hashOf({ gameType, versions, rules })).toBe(rest.rulesHash);
});

it.each(['', '?ply=2', '/events', '/events?include=state', '/rules'])(
  'answers 304 on any node to the ETag of %j',
  async (route) => {
    const { etag } = (await server.call('GET', path + route)).headers;
    const again = await other.call('GET', path + route, { headers: { 'if-none-match': `"another", ${etag}` } });
    expect(again).toMatchObject({ status: 304, text: '', headers: { etag, 'cache-control': 'no-cache' } });
  },
);

it('changes the ETag with a move', async () => {
  const game = await server.game(seats);
  const { etag } = (await other.call('GET', `/v1/games/${game.id}`)).headers;
  const [moved] = await server.play(game, seats, ['f5']);
  const again = await other.call('GET', `/v1/games/${game.id}`, { headers: { 'if-none-match': etag } });
  expect([again.status, again.body]).toEqual([200, moved]);
});

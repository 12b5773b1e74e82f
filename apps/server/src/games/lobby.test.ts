import { EventStore, Projections } from '@outflank/event-store';
import { twoPlayers, until, WIPE_OUT } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

let server, other, black, white, cy, ids;

const catchUp = () => server.app.get(Projections).catchUp('lobby');
const list = (query = {}) => other.get(`/v1/games?${new URLSearchParams(query)}`);
const found = async (query) =>
  (await list(query)).games.map(({ id }) => Object.keys(ids).find((key) => ids[key] === id));

beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
  ({ black, white } = await twoPlayers(server));
  cy = await server.player('Cy');
  const create = async (who, body) => (await server.post('/v1/games', who.token, body)).state;

  const ended = await server.game({ black, white }, { name: 'final', variant: 'tournament' });
  await server.play(ended, { black, white }, WIPE_OUT);
  const playing = await server.game(
    { black, white },
    { name: "100% O'Neill", rules: { 'board-size': { rows: 8, columns: 8 } } },
  );
  const open = await create(cy, { name: 'final', seat: 'white', reserved: { black: white.id } });
  const left = await create(cy, { seat: 'black' });
  const alone = await server.game({ black: cy, white: cy });
  // These change rows that an earlier batch wrote.
  await catchUp();
  await server.play(playing, { black, white }, ['f5']);
  await server.post(`/v1/games/${left.id}/leave`, cy.token);
  await catchUp();
  ids = { ended: ended.id, playing: playing.id, open: open.id, left: left.id, alone: alone.id };
});
afterAll(() => server.stop());

it('has entities that match its migration', async () => {
  const { upQueries } = await server.database.dataSource.driver.createSchemaBuilder().log();
  expect(upQueries.filter(({ query }) => query.includes('lobby_'))).toEqual([]);
});

it('lists games newest first, as their states have them, and says how far it reaches', async () => {
  const { games, next, asOf } = await list();
  expect([await found(), next]).toEqual([['alone', 'left', 'open', 'playing', 'ended'], null]);
  expect(asOf).toBe(await server.app.get(EventStore).head());
  for (const { createdAt, updatedAt, overridden, timeControl, source, ...summary } of games) {
    const { events } = await server.get(`/v1/games/${summary.id}/events?include=state`);
    const { position, legalMoves, canPass, clock, overrides, out, turns, midTurn, drawOffers, ...state } =
      events.at(-1).state;
    const result = state.result && { ...state.result, cause: undefined };
    expect([summary, overridden]).toEqual([{ ...state, result }, Object.keys(overrides)]);
    expect([timeControl, source]).toEqual([null, null]);
    expect([createdAt, updatedAt]).toEqual([events[0].at, events.at(-1).at]);
  }
});

it('filters by status, variant, game type, origin and label', async () => {
  expect(await found({ status: 'waiting' })).toEqual(['open']);
  expect(await found({ status: 'ended' })).toEqual(['left', 'ended']);
  expect(await found({ variant: 'tournament' })).toEqual(['ended']);
  expect(await found({ gameType: 'reversi', origin: 'play' })).toHaveLength(5);
  expect([await found({ gameType: 'chess' }), await found({ origin: 'import' })]).toEqual([[], []]);
  expect(await found({ name: 'final' })).toEqual(['open', 'ended']);
  expect(await found({ name: 'final', status: 'ended' })).toEqual(['ended']);
  expect([await found({ name: "100% O'Neill" }), await found({ name: '%' })]).toEqual([['playing'], []]);
});

it('filters by who has a seat, and by who is on turn', async () => {
  expect(await found({ player: white.id })).toEqual(['playing', 'ended']);
  expect(await found({ player: cy.id })).toEqual(['alone', 'open']);
  expect([await found({ turn: white.id }), await found({ turn: black.id })]).toEqual([['playing'], []]);
  expect(await found({ player: black.id, turn: white.id })).toEqual(['playing']);
  expect(await found({ player: cy.id, turn: white.id })).toEqual([]);
  expect([await found({ player: 'nobody' }), await found({ turn: 'nobody' })]).toEqual([[], []]);
});

it("searches for part of a label or of a player's name, in any case and with no wildcard", async () => {
  expect(await found({ search: 'INA' })).toEqual(['open', 'ended']);
  expect(await found({ search: 'cY' })).toEqual(['alone', 'open']);
  expect(await found({ search: 'cy', status: 'waiting', player: cy.id })).toEqual(['open']);
  expect([await found({ search: '%' }), await found({ search: "0% o'n" })]).toEqual([['playing'], ['playing']]);
  for (const search of ['_', '.', 'f%l', 'f.*l', '\\', '\\w', '[a-z]', '(', '^f', '***:f'])
    expect([search, await found({ search })]).toEqual([search, []]);
  const { next } = await list({ search: 'cy', limit: 1 });
  expect(await found({ search: 'cy', after: next })).toEqual(['open']);
});

it.each([
  'search=',
  'search=%00',
  `search=${'x'.repeat(81)}`,
  'status=over',
  'origin=x',
  'limit=0',
  'limit=1001',
  'after=x',
  `after=${'9'.repeat(19)}`,
])('refuses %s', async (query) => {
  expect(await server.call('GET', `/v1/games?${query}`)).toMatchObject(problem(400, 'invalid-request'));
});

it('is the same after a rebuild', async () => {
  const before = [await list(), await list({ player: cy.id })];
  await server.app.get(Projections).rebuild('lobby');
  expect([await list(), await list({ player: cy.id })]).toEqual(before);
});

it('takes in a new game by itself, which does not shift the pages after the first', async () => {
  const first = await list({ limit: 2 });
  const { state } = await server.post('/v1/games', cy.token);
  await until(async () => (await list({ limit: 1 })).games[0].id === state.id);
  const second = await list({ limit: 3, after: first.next });
  expect([...first.games, ...second.games].map(({ id }) => id)).toEqual(Object.values(ids).reverse());
  expect(second.next).toBeNull();
});

it('finds a name in any alphabet, until it is erased', async () => {
  const player = await server.player('Élodie Οδυσσέας 🙂');
  const { state } = await server.post('/v1/games', player.token, { seat: 'black', name: 'Straße' });
  await catchUp();
  const searches = ['éLO', 'ΟΔΥΣΣΈΑΣ', '🙂', 'STRAßE'];
  const search = () => Promise.all(searches.map(async (text) => (await list({ search: text })).games[0]?.id ?? null));
  expect(await search()).toEqual(searches.map(() => state.id));
  await server.call('DELETE', '/v1/players/me', { token: player.token });
  expect(await search()).toEqual(searches.map(() => null));
});

it("gives a game's own clock, with its default filled in", async () => {
  await server.post('/v1/games', cy.token, { name: 'timed', rules: { clock: { initialSeconds: 60 } } });
  await catchUp();
  expect((await list({ name: 'timed' })).games[0].timeControl).toEqual({ initialSeconds: 60, incrementSeconds: 0 });
});

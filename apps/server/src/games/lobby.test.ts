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
  expect((await server.database.dataSource.driver.createSchemaBuilder().log()).upQueries).toEqual([]);
});

it('lists games newest first, as their states have them, and says how far it reaches', async () => {
  const { games, next, asOf } = await list();
  expect([await found(), next]).toEqual([['alone', 'left', 'open', 'playing', 'ended'], null]);
  expect(asOf).toBe(await server.app.get(EventStore).head());
  for (const { createdAt, updatedAt, overridden, ...summary } of games) {
    const { events } = await server.get(`/v1/games/${summary.id}/events?include=state`);
    const { position, legalMoves, canPass, clock, overrides, ...state } = events.at(-1).state;
    expect([summary, overridden]).toEqual([state, Object.keys(overrides)]);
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

it.each(['status=over', 'origin=x', 'limit=0', 'limit=1001', 'after=x', `after=${'9'.repeat(19)}`])(
  'refuses %s',
  async (query) => {
    expect(await server.call('GET', `/v1/games?${query}`)).toMatchObject(problem(400, 'invalid-request'));
  },
);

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

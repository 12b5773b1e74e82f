import { Projections } from '@outflank/event-store';
import { BotSeats } from '../../../../libs/games/src/bots/bot-seats';
import { gameWithBots, until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const LIMIT = 20;
const BOTS = { black: 'random', white: 'random' };
const REFUSED = problem(429, 'rate-limited', { detail: expect.stringContaining('20 running games'), retryAfter: 5 });

let server, other, ada;
beforeAll(async () => {
  // No bot moves, so no game ends by itself.
  jest.spyOn(BotSeats.prototype, 'playTurns').mockImplementation();
  server = await startTestServer();
  other = await server.startNode();
});
beforeEach(async () => (ada = await server.player()));
afterAll(() => server.stop().finally(() => jest.restoreAllMocks()));

const times = (count, make) => Promise.all(Array.from({ length: count }, make));
const seatBot = ({ id }, { node = server, key = undefined } = {}) =>
  node.call('POST', `/v1/games/${id}/bots`, {
    token: ada.token,
    body: { bot: 'random' },
    headers: key && { 'idempotency-key': key },
  });
const create = async () => (await server.post('/v1/games', ada.token, {})).state;

/** Asks each node to seat a bot, and stores nothing until both requests have gone as far as they can. */
async function race(games) {
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const answers = await server.database.dataSource.transaction(async (manager) => {
    await manager.query('LOCK event_log_lock');
    const sent = [server, other].map((node, index) => seatBot(games[index], { node }));
    await until(async () => (await server.database.pool.query(waiting)).rowCount >= 2);
    return sent;
  });
  return (await Promise.all(answers)).sort((a, b) => a.status - b.status);
}

it('holds when two nodes race for the last game, or for both seats of one more', async () => {
  await times(LIMIT - 1, () => gameWithBots(server, ada, BOTS));
  const halfFull = await times(2, () => gameWithBots(server, ada, { black: 'random' }));
  expect(await race(halfFull)).toMatchObject([{ body: { state: { status: 'playing' } } }, REFUSED]);
  const empty = await create();
  expect(await race([empty, empty])).toMatchObject([{ body: { state: { status: 'waiting' } } }, REFUSED]);
});

it('refuses only the last seat of a game without a person, forks too, until a game ends', async () => {
  const [first] = await times(LIMIT, () => gameWithBots(server, ada, BOTS));
  await server.app.get(Projections).catchUp('agenda');
  const { state: fork } = await server.post(`/v1/games/${first.id}/fork`, ada.token, { ply: 0 });
  const seated = await seatBot(fork, { key: 'k' });
  expect(await seatBot(fork, { node: other })).toMatchObject(REFUSED);
  expect((await seatBot(fork, { key: 'k' })).body).toEqual(seated.body);

  const allowed = [
    await gameWithBots(server, ada, { black: 'random', white: null }),
    await gameWithBots(server, ada, { black: null, white: 'random' }),
    await gameWithBots(server, await server.player('Bo'), BOTS),
    ...(await times(LIMIT + 1, () => gameWithBots(server, { token: ADMIN_TOKEN }, BOTS))),
  ];
  expect(allowed.filter(({ status }) => status !== 'playing')).toEqual([]);

  await server.post(`/v1/games/${first.id}/void`, ADMIN_TOKEN, {});
  expect((await seatBot(fork)).body.state.status).toBe('playing');
});

it('counts a game from when its last person resigns', async () => {
  await times(LIMIT - 1, () => gameWithBots(server, ada, BOTS));
  const rolit = await gameWithBots(server, ada, { ...BOTS, red: null, green: 'random' }, { variant: 'rolit' });
  await server.post(`/v1/games/${rolit.id}/resign`, ada.token);
  const game = await gameWithBots(server, ada, { black: 'random' });
  expect(await seatBot(game)).toMatchObject(REFUSED);
});

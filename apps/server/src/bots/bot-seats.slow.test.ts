import { setTimeout as sleep } from 'node:timers/promises';
import { createCatalogue } from '@outflank/catalogue';
import { Projections } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { PendingWork } from '../../../../libs/games/src/scheduling/pending-work';
import { BOT_THREADS } from '../../../../libs/games/src/bots/bot-threads';
import { gameWithBots, stateWhen, typesOf, until, WHITE_IS_STUCK } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, ada;
beforeAll(async () => {
  server = await startTestServer({ bots: { paceMs: 1, limitMs: { move: 20, hint: 20, review: 20 } } });
  ada = await server.player();
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.stop());

const seatBot = ({ id }, body, token = ada.token, headers = {}) =>
  server.call('POST', `/v1/games/${id}/bots`, { token, body, headers });
const create = async (body = {}) => (await server.post('/v1/games', ada.token, body)).state;
const eventsOf = async ({ id }) => (await server.get(`/v1/games/${id}/events`)).events;

it('lists the bots, with the game types that each plays', async () => {
  const idsFor = async (query) => (await server.get(`/v1/bots${query}`)).bots.map(({ id }) => id);
  expect(await idsFor('')).toEqual(['random', 'mcts', 'greedy', 'lookahead', 'strong']);
  expect(await idsFor('?gameType=santorini')).toEqual(['random', 'mcts']);
  expect((await server.get('/v1/bots')).bots.slice(1, 3)).toEqual([
    { id: 'mcts', version: 2, summary: expect.any(String), gameTypes: ['reversi', 'santorini'] },
    { id: 'greedy', version: 1, summary: expect.any(String), gameTypes: ['reversi'] },
  ]);
  const detail = expect.stringContaining('did you mean `reversi`');
  expect(await server.call('GET', '/v1/bots?gameType=revers')).toMatchObject(problem(404, 'not-found', { detail }));
});

it('says why a bot cannot be seated', async () => {
  const [game, santorini] = [await create({ seat: 'black' }), await create({ variant: 'santorini' })];
  const saying = (text) => problem(422, 'unknown-bot', { detail: expect.stringContaining(text) });
  expect(await seatBot(game, { bot: 'gredy' })).toMatchObject(saying('did you mean `greedy`'));
  expect(await seatBot(santorini, { bot: 'strong' })).toMatchObject(saying('`random`, `mcts`'));
  expect(await seatBot(game, { bot: 'random', seat: 'black' })).toMatchObject(problem(409, 'seat-taken'));
  expect(await seatBot(game, { bot: 'random' }, ADMIN_TOKEN)).toMatchObject(problem(403, 'forbidden'));
  expect(await seatBot({ id: 'nothing' }, { bot: 'random' })).toMatchObject(problem(404, 'not-found'));
});

it('seats one bot for a request and its retry', async () => {
  const game = await create();
  const send = (bot) => seatBot(game, { bot }, ada.token, { 'idempotency-key': 'k' });
  const first = await send('random');
  expect(first.body.state.seats).toEqual({
    black: { id: null, name: null, bot: { id: 'random', version: 1 } },
    white: null,
  });
  expect((await send('random')).body).toEqual(first.body);
  expect(await send('greedy')).toMatchObject(problem(409, 'idempotency-key-reused'));
});

it("answers a person's move without waiting for the scheduler, and passes when it must", async () => {
  jest.spyOn(server.app.get(PendingWork), 'claimDue').mockResolvedValue({ turns: [], deadlines: [] });
  const game = await gameWithBots(server, ada, { black: null, white: 'greedy' }, { rules: WHITE_IS_STUCK });
  await server.play(game, { black: ada }, ['c1']);
  await stateWhen(server, game, ({ ply }) => ply === 2);
  expect((await eventsOf(game)).at(-1)).toMatchObject({ type: 'TurnPassed', command: { type: 'Pass', actor: null } });
});

it("shows a bot's seat in the lobby, where its turn is no player's", async () => {
  const bo = await server.player('Bo');
  const mine = await gameWithBots(server, bo, { black: null, white: 'random' });
  const { promise: held, resolve: release } = withResolvers();
  const threads = server.app.get(BOT_THREADS);
  const move = threads.move.bind(threads);
  jest.spyOn(threads, 'move').mockImplementation((...args) => held.then(() => move(...args)));
  const its = await gameWithBots(server, bo, { black: 'random', white: null });
  const list = async (filter) => {
    await server.app.get(Projections).catchUp('lobby');
    return (await server.get(`/v1/games?${filter}=${bo.id}`)).games;
  };
  expect(await list('player')).toMatchObject([{ seats: its.seats }, { seats: mine.seats }]);
  expect(await list('turn')).toMatchObject([{ id: mine.id }]);
  release();
  await stateWhen(server, its, ({ ply }) => ply === 1);
  expect(await list('turn')).toMatchObject([{ id: its.id }, { id: mine.id }]);
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

it('drops its move when the person resigns while it thinks', async () => {
  const threads = server.app.get(BOT_THREADS);
  const resigned = withResolvers();
  jest.spyOn(threads, 'move').mockReturnValueOnce(resigned.promise.then(() => ({ move: 'f5' })));
  const game = await gameWithBots(server, ada, { black: 'random', white: null });
  const { state } = await server.post(`/v1/games/${game.id}/resign`, ada.token);
  resigned.resolve();
  await stateWhen(server, await gameWithBots(server, ada, { black: 'random', white: null }), ({ ply }) => ply === 1);
  expect([await server.get(`/v1/games/${game.id}`), server.logs]).toEqual([state, []]);
});

it('plays on from the whole history when a seat that is not on turn resigns while it thinks', async () => {
  const resigned = withResolvers();
  const threads = server.app.get(BOT_THREADS);
  const move = threads.move.bind(threads);
  const searches = jest
    .spyOn(threads, 'move')
    .mockImplementation((...args) => resigned.promise.then(() => move(...args)));
  const seats = { black: 'random', white: 'random', red: null, green: 'random' };
  const game = await gameWithBots(server, ada, seats, { variant: 'rolit' });
  await until(() => searches.mock.calls.length === 1);
  await server.post(`/v1/games/${game.id}/resign`, ada.token);
  resigned.resolve();
  await stateWhen(server, game);
  const [{ events }, priority] = searches.mock.calls[1];
  expect(typesOf({ events })).toContain('SeatEliminated');
  expect([priority, server.logs]).toMatchObject([{ hasHuman: false, owners: [ada.id] }, []]);
});

it.each([
  ['standard', { black: 'strong', white: 'lookahead' }, {}],
  ['rolit', { black: 'random', white: 'greedy', red: 'random', green: 'mcts' }, {}],
  ['santorini', { blue: 'mcts', white: 'random' }, {}],
  ['santorini-gods', { blue: 'random', white: 'mcts' }, {}],
  ['mini', { black: 'mcts', white: 'random' }, { clock: { initialSeconds: 600 } }],
])('plays %s to its end, bot against bot, for an admin too', async (variant, bots, rules) => {
  const game = await gameWithBots(server, { token: ADMIN_TOKEN }, bots, { variant, rules });
  expect((await stateWhen(server, game)).result.reason).toMatch(/^(no-moves|win-condition)$/);
  expect(server.logs).toEqual([]);
});

it('is given only a share of what is left on its clock', async () => {
  const move = jest.spyOn(server.app.get(BOT_THREADS), 'move');
  for (const rules of [{ clock: { initialSeconds: 250 } }, {}]) {
    const game = await gameWithBots(server, ada, { black: 'random', white: null }, { rules });
    await stateWhen(server, game, ({ ply }) => ply === 1);
  }
  const [timed, untimed] = move.mock.calls.map(([, priority]) => priority);
  expect([timed.allowanceMs, untimed]).toEqual([10_000, { hasHuman: true, owners: [ada.id], allowanceMs: Infinity }]);
});

it('gets its allowance, and plays on, after waiting for longer than its whole clock', async () => {
  const threads = server.app.get(BOT_THREADS);
  const move = threads.move.bind(threads);
  const searches = jest
    .spyOn(threads, 'move')
    .mockImplementationOnce((...args) => sleep(1500).then(() => move(...args)));
  const rules = { clock: { initialSeconds: 1 } };
  const game = await gameWithBots(server, ada, { black: 'random', white: 'random' }, { variant: 'mini', rules });
  expect((await stateWhen(server, game)).result.reason).toBe('no-moves');
  expect([searches.mock.calls[0][1].allowanceMs, server.logs]).toEqual([40, []]);
  expect(typesOf({ events: await eventsOf(game) })).toContain('TimeGivenBack');
});

it('leaves a log in which every command is decided again the same', async () => {
  expect(await verifyLog(server.database, createCatalogue())).toMatchObject({ skipped: 0, mismatches: [] });
});

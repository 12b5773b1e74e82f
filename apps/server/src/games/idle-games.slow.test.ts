import { setTimeout as sleep } from 'node:timers/promises';
import { createCatalogue } from '@outflank/catalogue';
import { verifyLog } from '@outflank/games';
import { commandsOf, gameWithBots, stateWhen, twoPlayers, until } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const HOUR = 3_600_000;
const TIMED = { rules: { clock: { initialSeconds: 0.1 } } };

let server, seats;
beforeEach(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
});
afterEach(async () => {
  const { mismatches } = await verifyLog((await server.startNode()).database, createCatalogue());
  await server.stop();
  if (mismatches.length > 0) throw new Error(JSON.stringify(mismatches));
});

const send = ({ token }, { id }, action, body?, node = server, headers = {}) =>
  node.call('POST', `/v1/games/${id}/${action}`, { token, body, headers });

describe('a first move', () => {
  it('is not on the clock, and aborts the game if it never comes', async () => {
    const game = await server.game(seats, { ...TIMED, firstMoveSeconds: 2 });
    await sleep(200);
    const [after] = await server.play(game, seats, ['f5']);
    expect(after.clock).toMatchObject({ remainingMs: { black: 100, white: 100 }, firstMoveMs: { white: 2000 } });
    expect(await stateWhen(server, game)).toMatchObject({
      result: { outcome: 'void', reason: 'aborted' },
      voided: false,
    });
    const late = await send(seats.white, game, 'play', { move: 'd6', expectedVersion: after.version });
    expect(late).toMatchObject(problem(422, 'game-over'));
  });

  it('waits in a fork only if the fork asks, and means nothing without a clock', async () => {
    const game = await server.game(seats, { rules: { clock: { initialSeconds: 600 } }, firstMoveSeconds: 60 });
    const clockOfFork = async (body) => {
      const { state } = (await send(seats.black, game, 'fork', { ply: 0, seat: 'black', ...body })).body;
      return (await send(seats.white, state, 'join')).body.state.clock;
    };
    expect((await clockOfFork({})).firstMoveMs).toBeUndefined();
    expect((await clockOfFork({ firstMoveSeconds: 5 })).firstMoveMs).toEqual({ black: 5000, white: 5000 });
    expect((await server.game(seats, { firstMoveSeconds: 1 })).clock).toBeNull();
  });
});

it('expires a waiting game, and leaves a running one', async () => {
  const running = await server.game(seats);
  const { state } = await server.post('/v1/games', seats.black.token, { seat: 'black' });
  const node = await server.startNode({ games: { waitingMs: 300 } });
  expect((await stateWhen(node, state)).result).toMatchObject({ outcome: 'void', reason: 'expired' });
  await until(async () => (await node.get('/v1/games?status=waiting')).games.length === 0);
  expect((await node.get(`/v1/games/${running.id}`)).status).toBe('playing');
});

describe('a claim', () => {
  it('is refused for three days, with the time at which it will not be', async () => {
    const game = await server.game(seats);
    const [{ at }] = (await server.get(`/v1/games/${game.id}/events?after=3`)).events;
    const claimableAt = new Date(Date.parse(at) + 72 * HOUR).toISOString();
    expect(await send(seats.white, game, 'claim')).toMatchObject(problem(422, 'claim-too-early', { claimableAt }));
  });

  it('wins against a person who stayed away from an untimed game, and in no other case', async () => {
    const node = await server.startNode({ games: { claimMs: 0 } });
    const [game, timed] = [
      await server.game(seats),
      await server.game(seats, { rules: { clock: { initialSeconds: 60 } } }),
    ];
    const againstBot = await gameWithBots(server, seats.white, { black: 'mcts', white: null });
    for (const [who, which] of [
      [seats.white, againstBot],
      [seats.black, game],
      [seats.white, timed],
    ])
      expect(await send(who, which, 'claim', undefined, node)).toMatchObject(problem(422, 'claim-not-allowed'));
    const { body } = await send(seats.white, game, 'claim', undefined, node);
    expect(body.state.result).toMatchObject({ outcome: 'win', reason: 'claimed', winners: ['white'] });
  });

  it('does not count an outage', async () => {
    const game = await server.game(seats);
    await server.close();
    const stopped = Date.now();
    await sleep(300);
    const { body } = await send(seats.white, game, 'claim', undefined, await server.startNode());
    expect(Date.parse(body.claimableAt) - 72 * HOUR).toBeGreaterThan(stopped + 100);
  });
});

it('lets an admin, and nobody else, award a running game once', async () => {
  const game = await server.game(seats);
  const award = (token, seat, key) => send({ token }, game, 'award', { seat }, server, { 'idempotency-key': key });
  expect(await award(seats.white.token, 'white', 'a')).toMatchObject(problem(403, 'forbidden'));
  expect(await award(ADMIN_TOKEN, 'whit', 'a')).toMatchObject(problem(422, 'unknown-seat'));
  const { body } = await award(ADMIN_TOKEN, 'white', 'a');
  expect(body.state.result).toEqual({
    outcome: 'win',
    reason: 'awarded',
    winners: ['white'],
    score: null,
  });
  expect((await award(ADMIN_TOKEN, 'white', 'a')).body).toEqual(body);
  expect(await award(ADMIN_TOKEN, 'black', 'b')).toMatchObject(problem(422, 'game-over'));
  expect((await commandsOf(server, game)).slice(game.version)).toEqual(['Award']);
});

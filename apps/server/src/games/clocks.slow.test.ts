import { createCatalogue } from '@outflank/catalogue';
import { Projections } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { DatabaseTime } from '../../../../libs/games/src/clocks/database-time';
import { TimeOwed } from '../../../../libs/games/src/clocks/time-owed';
import { Timeouts } from '../../../../libs/games/src/clocks/timeouts';
import { commandsOf, publish, race, stateWhen, twoPlayers, typesOf } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

const HOUR = 3_600_000;
const clock = (initialSeconds, incrementSeconds = 0) => ({ rules: { clock: { initialSeconds, incrementSeconds } } });

let server, seats;
beforeEach(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
});
afterEach(async () => {
  jest.restoreAllMocks();
  const { mismatches } = await verifyLog((await server.startNode()).database, createCatalogue());
  await server.stop();
  if (mismatches.length > 0) throw new Error(JSON.stringify(mismatches));
});

const send = (who, { id }, action, body = {}, headers = {}, node = server) =>
  node.call('POST', `/v1/games/${id}/${action}`, { token: who.token, body, headers });

/** Commands find the deadline passed, and nothing else has noticed. */
function letPass({ clock: { deadline } }, node = server) {
  jest.spyOn(node.app.get(Timeouts), 'watch').mockImplementation();
  jest.spyOn(node.app.get(DatabaseTime), 'now').mockResolvedValue(Date.parse(deadline));
}

it('charges the mover, and adds the increment', async () => {
  const game = await server.game(seats, clock(600, 5));
  expect(game.clock.remainingMs).toEqual({ black: 600_000, white: 600_000 });
  const now = Date.parse(game.clock.deadline) - 580_000;
  jest.spyOn(server.app.get(DatabaseTime), 'now').mockResolvedValue(now);
  const [after] = await server.play(game, seats, ['f5']);
  const deadline = new Date(now + 600_000).toISOString();
  expect(after.clock).toEqual({ remainingMs: { black: 585_000, white: 600_000 }, deadline });
  expect(await server.get(`/v1/games/${game.id}`)).toEqual(after);
});

it("goes by the database's time, in previews too, however wrong the node's is", async () => {
  const right = Date.now();
  jest.spyOn(Date, 'now').mockReturnValue(right + 48 * HOUR);
  const states = [await server.game(seats, clock(60)), (await server.post('/v1/preview', undefined, clock(60))).state];
  const hoursAhead = states.map(({ clock }) => Math.floor((Date.parse(clock.deadline) - right) / HOUR));
  expect(hoursAhead).toEqual([0, 0]);
});

it('never asks the time for a game or a preview without a clock', async () => {
  const now = jest.spyOn(server.app.get(DatabaseTime), 'now');
  await server.play(await server.game(seats), seats, ['f5', 'd6']);
  await server.post('/v1/preview');
  expect(now).not.toHaveBeenCalled();
});

describe('with no command sent', () => {
  it.each(['standard', 'santorini'])('a seat times out once in %s, though three nodes watch it', async (variant) => {
    await Promise.all([server.startNode(), server.startNode()]);
    const players = variant === 'standard' ? seats : { blue: seats.black, white: seats.white };
    const game = await server.game(players, { variant, ...clock(1.5) });
    expect(await stateWhen(server, game)).toMatchObject({
      result: { outcome: 'win', reason: 'timeout', winners: ['white'] },
      clock: { remainingMs: { [game.turn]: 0 }, deadline: null },
    });
    const { events } = await server.get(`/v1/games/${game.id}/events?after=${game.version}`);
    const command = { type: 'Timeout', actor: null };
    expect(events).toMatchObject([{ type: 'SeatEliminated', command }, { type: 'GameEnded' }]);
    expect(Date.parse(events[0].at)).toBeGreaterThanOrEqual(Date.parse(game.clock.deadline));
  });

  it('a seat times out after a restart, and the game leaves the agenda', async () => {
    jest.spyOn(server.app.get(Timeouts), 'watch').mockImplementation();
    const game = await server.game(seats, clock(0.1));
    await server.close();
    const node = await server.startNode();
    expect((await stateWhen(node, game)).result.reason).toBe('timeout');
    await node.app.get(Projections).catchUp('agenda');
    expect((await node.database.pool.query('SELECT FROM agenda')).rowCount).toBe(0);
  });

  it('four seats time out one after another', async () => {
    const { black, white } = seats;
    const game = await server.game({ black, white, red: black, green: black }, await timedRolit(0.1));
    expect((await stateWhen(server, game)).result).toMatchObject({ reason: 'timeout', winners: [expect.any(String)] });
    expect((await commandsOf(server, game)).slice(game.version)).toEqual(Array(4).fill('Timeout'));
  });
});

describe('a command that comes too late', () => {
  it.each([
    ['play', { move: 'f5' }],
    ['play', { move: 'f5', expectedVersion: 4 }],
    ['pass', { expectedVersion: 4 }],
    ['resign', {}],
  ])('stores the Timeout and is refused as game-over, as is its retry: %s %j', async (action, body) => {
    const game = await server.game(seats, clock(600));
    letPass(game);
    expect(await send(seats.black, game, action, body)).toMatchObject(problem(422, 'game-over'));
    expect(await send(seats.black, game, action, body)).toMatchObject(problem(422, 'game-over'));
    expect((await commandsOf(server, game)).slice(4)).toEqual(['Timeout', 'Timeout']);
  });

  it('cannot resign a game that it has won on time', async () => {
    const game = await server.game(seats, clock(600));
    letPass(game);
    expect(await send(seats.white, game, 'resign')).toMatchObject(problem(422, 'game-over'));
    expect((await server.get(`/v1/games/${game.id}`)).result.winners).toEqual(['white']);
  });

  it('stores one Timeout when it comes to two nodes at once', async () => {
    const nodes = [server, await server.startNode()];
    const game = await server.game(seats, clock(600));
    for (const node of nodes) letPass(game, node);
    // Asking the nodes would wait for the lock that makes the race.
    for (const node of nodes) jest.spyOn(node.app.get(TimeOwed), 'ms').mockResolvedValue(0);
    const late = nodes.map((node) => () => send(seats.black, game, 'play', { move: 'f5' }, {}, node));
    expect(await race(nodes, late)).toMatchObject([problem(422, 'game-over'), problem(422, 'game-over')]);
    expect((await commandsOf(server, game)).slice(4)).toEqual(['Timeout', 'Timeout']);
  });

  it('gets its first answer if it is the retry of one that was in time', async () => {
    const game = await server.game(seats, clock(600));
    const move = () => send(seats.black, game, 'play', { move: 'f5' }, { 'idempotency-key': 'k' });
    const first = await move();
    letPass(first.body.state);
    expect(await move()).toMatchObject({ status: 200, body: first.body });
  });

  it("is not late by a deadline that only this node's cache still holds", async () => {
    const game = await server.game(seats, clock(600, 600));
    await (await server.startNode()).play(game, seats, ['f5', 'd6']);
    letPass(game);
    expect((await send(seats.black, game, 'play', { move: 'c5' })).status).toBe(200);
  });
});

async function timedRolit(seconds) {
  await publish(server, { name: 'timed-rolit', extends: 'rolit', ...clock(seconds) });
  return { variant: 'timed-rolit' };
}

describe('with four seats', () => {
  async function lateGame(playerFor) {
    const creation = await timedRolit(600);
    const order = Object.keys((await server.post('/v1/preview', undefined, creation)).state.seats);
    const game = await server.game(Object.fromEntries(order.map((seat, n) => [seat, playerFor(n)])), creation);
    letPass(game);
    return { game, order };
  }

  it("another player's command is decided again after the Timeout", async () => {
    const players = [seats.black, seats.white, await server.player(), await server.player()];
    const { game, order } = await lateGame((n) => players[n]);
    const { body } = await send(players[2], game, 'resign');
    expect([typesOf(body), body.state.turn]).toEqual([['SeatEliminated'], order[1]]);
    expect((await commandsOf(server, game)).slice(game.version)).toEqual(['Timeout', 'Resign']);
    expect(await send(players[0], game, 'play', { move: game.legalMoves[0] })).toMatchObject(problem(422, 'game-over'));
  });

  it("a late move is not made for its sender's next seat", async () => {
    const { game, order } = await lateGame(() => seats.black);
    expect(await send(seats.black, game, 'play', { move: game.legalMoves[0] })).toMatchObject(
      problem(422, 'game-over'),
    );
    expect((await server.get(`/v1/games/${game.id}`)).turn).toBe(order[1]);
    expect((await commandsOf(server, game)).slice(game.version)).toEqual(['Timeout']);
  });
});

import { randomUUID } from 'node:crypto';
import { createCatalogue } from '@outflank/catalogue';
import { ArrangedGames, verifyLog } from '@outflank/games';
import { Variants } from '@outflank/variants';
import { race, until } from '../../../../test/games';
import { playerWithLogin } from '../../../../test/logins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const PAST_THE_OPENING = ['f5', 'd6', 'c3', 'd3', 'c4'];

let server, nodes, seats, ada, bo, guest;
beforeAll(async () => {
  server = await startTestServer({ jobs: { pollMs: 20 } });
  nodes = [server, await server.startNode()];
  [ada, bo, guest] = [await playerWithLogin(server), await playerWithLogin(server, 'Bo'), await server.player('Cy')];
  seats = { black: ada, white: bo };
});
afterAll(() => server.stop());

const create = ({ token }, body) => server.call('POST', '/v1/games', { token, body: { rated: true, ...body } });
const ask = ({ id }, action, { token }, body = {}, node = server) =>
  node.call('POST', `/v1/games/${id}/${action}`, { token, body });
const send = async ({ id }, action, { token }, body?) =>
  (await server.post(`/v1/games/${id}/${action}`, token, body)).state;
const hint = ({ token }, body) => nodes[1].call('POST', '/v1/hints', { token, body: { bot: 'random', ...body } });

async function tournamentGame(rated = false) {
  const game = { id: randomUUID(), tournament: { id: randomUUID(), round: 2 }, rated };
  const { latest: variant } = await server.app.get(Variants).get('standard');
  const arranged = { ...game, variant, reserved: { black: ada.id, white: bo.id } };
  await Promise.all(nodes.map(({ app }) => app.get(ArrangedGames).create(arranged)));
  return game;
}

async function startedTournamentGame(rated = false) {
  const game = await tournamentGame(rated);
  await send(game, 'join', ada);
  return send(game, 'join', bo);
}

describe('a rated game', () => {
  it('says so in its state and in the lobby, and may have a clock', async () => {
    const game = await server.game(seats, { rated: true, name: 'Timed', rules: { clock: { initialSeconds: 600 } } });
    expect(game).toMatchObject({ rated: true, tournament: null, status: 'playing' });
    const listed = async () => (await server.get('/v1/games?name=Timed')).games[0];
    await until(listed);
    expect(await listed()).toMatchObject({ rated: true, tournament: null });
    await send(game, 'resign', ada);
  });

  it('refuses guests, bots, other rules and two seats for one player', async () => {
    expect(await create(guest, {})).toMatchObject(problem(403, 'login-required'));
    const rules = { 'board-size': { rows: 6, columns: 6 } };
    expect(await create(ada, { rules })).toMatchObject(problem(422, 'rated-rules-fixed'));
    for (const body of [
      { reserved: { white: guest.id } },
      { reserved: { black: bo.id, white: bo.id } },
      { seat: 'black', reserved: { white: ada.id } },
    ])
      expect(await create(ada, body)).toMatchObject(problem(422, 'rated-needs-players'));

    const { state: game } = (await create(ada, { seat: 'black' })).body;
    expect(await ask(game, 'join', guest)).toMatchObject(problem(403, 'login-required'));
    expect(await ask(game, 'join', ada)).toMatchObject(problem(409, 'already-seated'));
    expect(await ask(game, 'bots', ada, { bot: 'random' })).toMatchObject(problem(422, 'rated-needs-players'));

    const { state: kept } = (await create({ token: ADMIN_TOKEN }, { reserved: { white: bo.id } })).body;
    expect(await ask(kept, 'join', bo, { seat: 'black' })).toMatchObject(problem(422, 'rated-needs-players'));
    expect((await send(kept, 'join', bo)).seats.white.id).toBe(bo.id);
  });

  it('gives its creator one seat when they join twice at once', async () => {
    const { state: game } = (await create(ada, {})).body;
    const joins = ['black', 'white'].map((seat, i) => () => ask(game, 'join', ada, { seat }, nodes[i]));
    expect((await race(nodes, joins)).map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('has a rated rematch, and unrated forks and imports', async () => {
    const game = await startedTournamentGame(true);
    await server.play(game, seats, ['f5', 'd6']);
    await send(game, 'resign', ada);
    expect(await send(game, 'rematch', ada)).toMatchObject({ rated: true, tournament: null });
    expect(await send(game, 'fork', ada, { ply: 1 })).toMatchObject({ rated: false, tournament: null });

    const { text } = await server.call('GET', `/v1/games/${game.id}/export?format=json`);
    expect(text).toContain('"tags"');
    await server.call('POST', '/v1/imports', { token: ADMIN_TOKEN, raw: text });
    const imported = async () => (await server.get('/v1/games?origin=import')).games[0];
    await until(imported);
    expect(await imported()).toMatchObject({ ply: 2, rated: false, tournament: null });
  });
});

it('keeps a tournament game for its players, even when they leave it', async () => {
  const game = await tournamentGame();
  expect(await ask(game, 'join', guest)).toMatchObject(problem(409, 'seat-reserved'));
  expect(await ask(game, 'bots', { token: ADMIN_TOKEN }, { bot: 'random' })).toMatchObject(problem(403, 'forbidden'));
  await send(game, 'join', ada);
  expect(await send(game, 'leave', ada)).toMatchObject({ ...game, status: 'waiting', seats: { black: null } });
  expect(await server.app.get(ArrangedGames).callOff(game.id)).toBe(true);
  expect((await server.get(`/v1/games/${game.id}`)).result).toMatchObject({ reason: 'abandoned' });
});

it.each([
  ['rated', () => server.game(seats, { rated: true })],
  ['tournament', () => startedTournamentGame()],
])('keeps the bots from a %s game and its forks until it is over', async (_, start) => {
  const game = await start();
  await server.play(game, seats, PAST_THE_OPENING);
  const fork = await send(game, 'fork', guest, { ply: 2, seat: 'black' });
  await send(fork, 'join', guest);
  const waiting = await send(fork, 'fork', guest, { ply: 0, seat: 'white' });
  const ended = await send(fork, 'fork', guest, { ply: 0, seat: 'white' });
  await send(ended, 'join', guest);
  await send(ended, 'resign', guest);
  const rematch = await send(ended, 'rematch', guest);
  const [mirror] = (await server.play(await server.game(seats), seats, PAST_THE_OPENING)).slice(-1);
  const requests = [
    () => hint(ada, { gameId: game.id, ply: 1 }),
    () => hint({ token: ADMIN_TOKEN }, { gameId: game.id, ply: 0 }),
    ...[fork, rematch].map(
      ({ id }) =>
        () =>
          hint(guest, { gameId: id }),
    ),
    () => hint(ada, { variant: 'standard', moves: PAST_THE_OPENING }),
    () => hint(ada, { gameId: mirror.id }),
    () => server.call('GET', `/v1/games/${ended.id}/review`, { token: guest.token }),
    () => ask(waiting, 'bots', guest, { bot: 'random' }),
  ];
  for (const request of requests) expect(await request()).toMatchObject(problem(403, 'engine-not-allowed'));
  expect((await hint(ada, { moves: ['f5', 'f6'] })).status).toBe(200);
  expect((await hint(guest, { gameId: mirror.id })).status).toBe(200);

  await send(game, 'resign', ada);
  for (const request of requests) expect((await request()).status).toBe(200);
});

it('gives hints for an opening that a running rated game shares', async () => {
  const [finished, casual] = [await server.game(seats, { rated: true }), await server.game(seats)];
  await server.play(finished, seats, PAST_THE_OPENING);
  await send(finished, 'resign', ada);
  let game = await server.game(seats, { rated: true });
  for (const [ply, move] of PAST_THE_OPENING.entries()) {
    for (const body of [{ moves: PAST_THE_OPENING.slice(0, ply) }, { gameId: casual.id }, { gameId: finished.id, ply }])
      expect((await hint(ada, body)).status).toBe(200);
    await server.play({ ...game, id: casual.id }, seats, [move]);
    [game] = await server.play(game, seats, [move]);
  }
  expect(await hint(ada, { gameId: casual.id })).toMatchObject(problem(403, 'engine-not-allowed'));
  await send(game, 'resign', ada);
});

it('gives a hint to one who left a rated game before its start', async () => {
  const variant = 'three-players';
  const [left, di] = [await playerWithLogin(server, 'Left'), await playerWithLogin(server, 'Di')];
  let { state: game } = (await create(ada, { variant, seat: 'black' })).body;
  await send(game, 'join', left);
  await send(game, 'leave', left);
  for (const player of [bo, di]) game = await send(game, 'join', player);
  const moves = [];
  while (moves.length < PAST_THE_OPENING.length) {
    moves.push(game.legalMoves[0]);
    const mover = [ada, bo, di].find(({ id }) => id === game.seats[game.turn].id);
    game = await send(game, 'play', mover, { move: moves.at(-1) });
  }
  expect(await hint(di, { variant, moves })).toMatchObject(problem(403, 'engine-not-allowed'));
  expect((await hint(left, { variant, moves })).status).toBe(200);
});

it('leaves a log that verifies', async () => {
  expect((await verifyLog(server.database, createCatalogue())).mismatches).toEqual([]);
});

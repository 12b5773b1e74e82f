import { setTimeout as sleep } from 'node:timers/promises';
import { createCatalogue } from '@outflank/catalogue';
import { OutflankClient } from '@outflank/client';
import { verifyLog } from '@outflank/games';
import {
  gameWithBots,
  publish,
  race,
  twoPlayers,
  typesOf,
  until,
  untilProjected,
  WHITE_IS_STUCK,
} from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const AGREED = { outcome: 'draw', reason: 'agreed', winners: [], score: null };

let server, other, seats, admin;
beforeAll(async () => {
  server = await startTestServer({ jobs: { pollMs: 20 } });
  other = await server.startNode();
  seats = await twoPlayers(server);
  admin = new OutflankClient({ url: server.url, token: ADMIN_TOKEN });
});
afterAll(async () => {
  const { mismatches } = await verifyLog(server.database, createCatalogue());
  await server.stop();
  if (mismatches.length > 0) throw new Error(JSON.stringify(mismatches));
});

const send = ({ token }, { id }, action, body?, node = server, headers = {}) =>
  node.call('POST', `/v1/games/${id}/${action}`, { token, body, headers });
const offer = (player, game, node = server) => send(player, game, 'draw', undefined, node);
const decline = ({ token }, { id }, node = server, headers = {}) =>
  node.call('DELETE', `/v1/games/${id}/draw`, { token, headers });
const stateOf = ({ id }, query = '') => other.get(`/v1/games/${id}${query}`);

/** Black leads on discs. One offer was declined by a move, and another is accepted. */
async function drawnGame(body = {}) {
  const game = await server.game(seats, body);
  await offer(seats.white, game);
  const states = await server.play(game, seats, ['f5', 'd6']);
  await offer(seats.black, game);
  await server.play(states.at(-1), seats, ['c5']);
  return (await offer(seats.white, game, other)).body.state;
}

it('draws when both offer at once on two nodes', async () => {
  const game = await server.game(seats);
  const answers = await race([server, other], [() => offer(seats.black, game), () => offer(seats.white, game, other)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await stateOf(game)).toMatchObject({ result: AGREED, drawOffers: [] });
});

it('refuses no move because of an offer, whether it raced or came first', async () => {
  const game = await server.game(seats, { rules: { clock: { initialSeconds: 600 } } });
  expect((await offer(seats.white, game, other)).body.state).toMatchObject({
    clock: game.clock,
    drawOffers: ['white'],
  });
  await decline(seats.white, game, other);
  const move = () => send(seats.black, game, 'play', { move: 'f5', expectedVersion: game.version });
  const answers = await race([server, other], [() => offer(seats.white, game, other), move]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
});

it('refuses no move that a node decides on its cached game, after an offer on the other', async () => {
  const game = await server.game(seats);
  await offer(seats.white, game, other);
  expect(typesOf((await send(seats.black, game, 'play', { move: 'f5' })).body)).toEqual(['DiscPlaced', 'DrawDeclined']);
  const answers = await race(
    [server, other],
    [() => offer(seats.black, game, other), () => send(seats.white, game, 'play', { move: 'd6' })],
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
});

it('does not make a program that moves on each state move twice', async () => {
  const game = await server.game(seats);
  const { games } = new OutflankClient({ url: other.url, token: seats.black.token });
  const played = [];
  for await (const { state } of games.follow(game.id)) {
    if (state?.turn === 'white') {
      const reply = state.ply < 3 ? ['play', { move: state.legalMoves[0] }] : ['resign'];
      await send(seats.white, game, ...(reply as [string, object?]));
    } else if (state?.turn === 'black') {
      await offer(seats.white, game);
      if (state.ply > 0) await decline(seats.white, game);
      await games.play(game.id, state.legalMoves[0], { expectedVersion: state.version });
      played.push(state.ply);
    }
  }
  expect(played).toEqual([0, 2]);
});

it("streams an offer's state on request, and always that of a move or an acceptance", async () => {
  const { id } = await drawnGame();
  const withStates = async (options) => {
    const types = [];
    for await (const { type, state } of admin.games.follow(id, options)) if (state) types.push(type);
    return types.join(' ');
  };
  const plain = 'DrawDeclined DiscPlaced DiscPlaced GameEnded';
  expect(await withStates({ after: 4 })).toBe(plain);
  // Between the move and the DrawDeclined that ends it.
  expect(await withStates({ after: 6 })).toBe(plain);
  expect(await withStates({ after: 4, everyState: true })).toBe(
    'DrawOffered DrawDeclined DiscPlaced DrawOffered DiscPlaced GameEnded',
  );
});

it('changes neither a hint nor the framed replay', async () => {
  const [game, plain] = [await server.game(seats), await server.game(seats)];
  const seen = async ({ id }) => [
    await admin.bots.hint({ gameId: id, bot: 'greedy', seed: 1 }),
    (await server.get(`/embed/${id}/plies`)).changes,
  ];
  for (const [move, mover, waiter] of [
    ['f5', seats.black, seats.white],
    ['d6', seats.white, seats.black],
  ]) {
    await offer(waiter, game);
    expect(await seen(game)).toEqual(await seen(plain));
    for (const each of [game, plain]) await send(mover, each, 'play', { move });
    expect(await seen(game)).toEqual(await seen(plain));
  }
  await offer(seats.black, game);
  await offer(seats.white, game);
  const { changes } = await server.get(`/embed/${game.id}/plies`);
  expect(changes).toHaveLength(3);
  expect(JSON.stringify(changes.at(-1))).toContain('Draw by agreement');
});

it('makes no offer out of the acceptance of one that was withdrawn on another node', async () => {
  const game = await server.game(seats);
  await offer(seats.black, game);
  await decline(seats.black, game, other);
  expect(await send(seats.white, game, 'draw', { accept: true })).toMatchObject(problem(409, 'no-draw-offer'));
  expect(await stateOf(game)).toMatchObject({ status: 'playing', drawOffers: [] });
});

it('answers a retry as it did the first try', async () => {
  const game = await server.game(seats);
  const [first, second] = ['a', 'b'].map((key) => ({ 'idempotency-key': key }));
  const offered = await send(seats.black, game, 'draw', undefined, server, first);
  const declined = await decline(seats.white, game, server, second);
  expect((await send(seats.black, game, 'draw', undefined, other, first)).body).toEqual(offered.body);
  expect((await decline(seats.white, game, other, second)).body).toEqual(declined.body);
  expect(await decline(seats.black, game, other, first)).toMatchObject(problem(409, 'idempotency-key-reused'));
  expect((await stateOf(game)).version).toBe(game.version + 2);
});

it('refuses a stranger, and an offer to a bot', async () => {
  expect(await offer(await server.player('Cy'), await server.game(seats))).toMatchObject(problem(403, 'not-seated'));
  const game = await gameWithBots(server, seats.black, { black: null, white: 'random' });
  expect(await offer(seats.black, game)).toMatchObject(problem(422, 'draw-not-allowed'));
});

it('keeps an offer through an automatic pass', async () => {
  await publish(server, {
    name: 'stuck',
    extends: 'standard',
    rules: { ...WHITE_IS_STUCK, 'auto-pass': {} },
  });
  const game = await server.game(seats, { variant: 'stuck' });
  await offer(seats.black, game);
  const { body } = await send(seats.black, game, 'play', { move: 'c1' });
  expect(typesOf(body)).toEqual(['DiscPlaced', 'TurnPassed']);
  expect((await offer(seats.white, game)).body.state.result).toEqual(AGREED);
});

it('loses an acceptance to the timeout', async () => {
  const game = await server.game(seats, { rules: { clock: { initialSeconds: 1 } } });
  await offer(seats.white, game);
  while (Date.now() <= Date.parse((await stateOf(game)).clock.deadline ?? '')) await sleep(100);
  expect(await offer(seats.black, game, other)).toMatchObject(problem(422, 'game-over'));
  expect((await stateOf(game)).result).toMatchObject({ reason: 'timeout', winners: ['white'] });
});

it('does not put off a claim', async () => {
  const game = await server.game(seats);
  const { claimableAt } = (await send(seats.white, game, 'claim')).body;
  await offer(seats.black, game);
  await decline(seats.black, game);
  expect(await send(seats.white, game, 'claim')).toMatchObject(problem(422, 'claim-too-early', { claimableAt }));
});

it('leaves a Santorini turn going, and places three seats', async () => {
  const three = { blue: seats.black, white: seats.white };
  const { state: waiting } = await server.post('/v1/games', seats.black.token, { variant: 'santorini-three' });
  const third = Object.keys(waiting.seats)[2];
  three[third] = await server.player('Cy');
  let game = await server.game(three, { variant: 'santorini-three' });
  while (!game.midTurn) [game] = await server.play(game, three, [game.legalMoves[0]]);
  const { midTurn, turns, legalMoves, position } = game;
  expect((await offer(three[third], game)).body.state).toMatchObject({ midTurn, turns, legalMoves, position });
  await send(three[third], game, 'resign');
  await offer(three.blue, game);
  const { result } = (await offer(three.white, game)).body.state;
  expect(result).toEqual({ ...AGREED, places: { blue: 1, white: 1, [third]: 3 } });
});

it('is read at each ply, forked with no offer, reviewed and counted', async () => {
  const game = await drawnGame();
  const history = await admin.games.history(game.id);
  expect(history.turns.map(([{ move }]) => move)).toEqual(['f5', 'd6', 'c5']);
  expect(await stateOf(game, '?ply=0')).toMatchObject({ drawOffers: ['white'] });
  expect(await stateOf(game, '?ply=1')).toMatchObject({ drawOffers: [] });
  for (const ply of [0, 1, 2, 3]) {
    const { state } = (await send(seats.black, game, 'fork', { ply, seat: 'black' })).body;
    const fork = (await send(seats.white, state, 'join')).body.state;
    expect(fork).toMatchObject({ status: 'playing', drawOffers: [], position: history.atPly(ply).state.position });
  }
  expect((await admin.bots.review(game.id)).plies).toHaveLength(3);
  expect((await server.call('GET', `/v1/games/${game.id}/board.svg`)).text).toContain('Draw by agreement');
  await untilProjected(admin);
  const { rows } = await server.database.pool.query(
    `SELECT outcome, end_reason, plies, turns FROM stats_games WHERE id = $1`,
    [game.id],
  );
  expect(rows).toEqual([{ outcome: 'draw', end_reason: 'agreed', plies: 3, turns: 3 }]);
  const { games } = await server.get('/v1/games?status=ended');
  expect(games.find(({ id }) => id === game.id)).toMatchObject({ ply: 3, result: AGREED });
});

it('is still a draw after a trip through each format that has a result', async () => {
  const reasons = { json: 'agreed', pgn: 'agreed', ggf: 'agreed', sgf: 'recorded', save: 'recorded' };
  const files = [];
  for (const format of Object.keys(reasons)) {
    // Another name keeps the game from being taken for a duplicate.
    seats.black = await server.player(`Ada of ${format}`);
    const { fileName, text } = await admin.files.export((await drawnGame()).id, format);
    files.push({ name: fileName, content: text });
  }
  const job = await admin.files.upload(files);
  await until(async () => (await admin.jobs.get(job.id)).status === 'done', 100_000);
  await untilProjected(admin);
  const results = {};
  for (const { id, result } of (await server.get('/v1/games?origin=import')).games)
    results[(await server.get(`/v1/games/${id}/events`)).events[0].data.source.format] = result;
  const expected = Object.entries(reasons).map(([format, reason]) => [format, { ...AGREED, reason }]);
  expect(results).toEqual(Object.fromEntries(expected));
}, 120_000);

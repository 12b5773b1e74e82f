import { createCatalogue } from '@outflank/catalogue';
import { OutflankClient } from '@outflank/client';
import { verifyLog } from '@outflank/games';
import { ROOT_ADMIN_ID } from '@outflank/identity';
import { catalogueWithout, gameWithBots, race, twoPlayers, typesOf, until, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, seats;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
});
afterAll(() => server.stop());

const ABORTED = { outcome: 'void', reason: 'aborted', winners: [], score: null };
const voidGame = ({ id }, { node = server, token = ADMIN_TOKEN, key = '' } = {}) =>
  node.call('POST', `/v1/games/${id}/void`, { token, headers: key ? { 'idempotency-key': key } : {} });

it('ends a running game as aborted, in the name of the admin, and takes no move after it', async () => {
  const game = await server.game(seats);
  const { status, body } = await voidGame(game);
  expect([game.voided, status, typesOf(body)]).toEqual([false, 200, ['GameEnded', 'GameVoided']]);
  expect(body.events[1].command).toEqual({ type: 'Void', actor: ROOT_ADMIN_ID });
  expect(body.state).toMatchObject({ status: 'ended', voided: true, result: ABORTED, legalMoves: [] });
  const move = { token: seats.black.token, body: { move: 'f5' } };
  expect(await server.call('POST', `/v1/games/${game.id}/play`, move)).toMatchObject(problem(422, 'game-over'));
});

it('ends a game that has not started', async () => {
  const { state } = await server.post('/v1/games', ADMIN_TOKEN);
  expect((await voidGame(state)).body.state).toMatchObject({ position: null, voided: true, result: ABORTED });
});

it('is for admins, and for games that exist', async () => {
  const game = await server.game(seats);
  for (const { token } of [seats.black, await server.key('analyst')])
    expect(await voidGame(game, { token })).toMatchObject(problem(403, 'forbidden'));
  expect(await voidGame({ id: 'nothing' })).toMatchObject(problem(404, 'not-found'));
});

it('keeps the result of an ended game, and shows on a node that had read it before', async () => {
  const other = await server.startNode();
  const game = await server.game(seats);
  const { result } = (await server.play(game, seats, WIPE_OUT)).at(-1);
  const path = `/v1/games/${game.id}`;
  const { etag } = (await other.call('GET', path)).headers;
  expect(typesOf((await voidGame(game)).body)).toEqual(['GameVoided']);
  expect(await other.call('GET', path, { headers: { 'if-none-match': etag } })).toMatchObject({
    status: 200,
    body: { voided: true, result },
  });
  await other.close();
});

it('gives a retry its first answer, and stores nothing for a game that is void already', async () => {
  const game = await server.game(seats);
  const first = await voidGame(game, { key: 'one' });
  expect((await voidGame(game, { key: 'one' })).body).toEqual(first.body);
  expect(await voidGame(game, { key: 'two' })).toMatchObject({
    status: 200,
    body: { events: [], state: first.body.state },
  });
});

it('is decided again when another command gets in first', async () => {
  const game = await server.game(seats);
  const answers = await race([server], [() => voidGame(game), () => voidGame(game)]);
  expect(answers.map(({ body }) => body.events.length).sort()).toEqual([0, 2]);
});

it('needs none of the modules of the game', async () => {
  const game = await server.game(seats, { variant: 'anti' });
  const node = await server.startNode({ catalogue: catalogueWithout('anti') });
  expect((await voidGame(game, { node })).body.state).toMatchObject({ voided: true, result: ABORTED });
  await node.close();
});

it('stops the bots and the clock', async () => {
  const rules = { clock: { initialSeconds: 60 } };
  const game = await gameWithBots(server, seats.black, { black: 'random', white: 'random' }, { rules });
  const { state } = (await voidGame(game)).body;
  const agenda = () => server.database.pool.query('SELECT FROM agenda WHERE game_id = $1', [game.id]);
  await until(async () => (await agenda()).rowCount === 0);
  expect(state.clock.deadline).toBeNull();
  expect(await server.get(`/v1/games/${game.id}`)).toEqual(state);
});

it('closes the stream of a follower with GameEnded, which has the last state', async () => {
  const game = await server.game(seats);
  const events = [];
  for await (const event of new OutflankClient({ url: server.url }).games.follow(game.id)) {
    events.push(event);
    if (event.type === 'GameStarted') await voidGame(game);
  }
  expect(events.at(-1)).toMatchObject({ type: 'GameEnded', state: await server.get(`/v1/games/${game.id}`) });
  expect((await server.call('GET', `/v1/games/${game.id}/stream`)).text).not.toContain('GameVoided');
});

it('lets a fork play on from an aborted game', async () => {
  const game = await server.game(seats);
  await server.play(game, seats, ['f5']);
  await voidGame(game);
  const { state } = await server.post(`/v1/games/${game.id}/fork`, ADMIN_TOKEN, { ply: 1 });
  expect(state).toMatchObject({ status: 'waiting', voided: false });
});

it('leaves a log that verifies', async () => {
  await voidGame(await server.game(seats));
  expect(await verifyLog(server.database, createCatalogue())).toMatchObject({ skipped: 0, mismatches: [] });
});

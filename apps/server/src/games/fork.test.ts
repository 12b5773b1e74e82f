import { createCatalogue } from '@outflank/catalogue';
import { EventStore } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { publish, tamper, twoPlayers, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, seats, parent, cy;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
  cy = await server.player('Cy');
  parent = await server.game(seats, { name: 'final', rules: { clock: { initialSeconds: 600 } } });
  await server.play(parent, seats, WIPE_OUT);
});
afterAll(() => server.stop());

const fork = ({ id }, body, { token = cy.token, key = undefined, node = server } = {}) =>
  node.call('POST', `/v1/games/${id}/fork`, { token, body, headers: key && { 'idempotency-key': key } });
const start = async ({ body: { state } }) => (await server.post(`/v1/games/${state.id}/join`, cy.token)).state;
const verify = async () => (await verifyLog(server.database, createCatalogue())).mismatches;

it('starts from the state at that ply, with no label, and with plies and clocks afresh', async () => {
  const answer = await fork(parent, { ply: 3, seat: 'white' });
  const waiting = { origin: 'fork', name: null, status: 'waiting', seats: { black: null, white: { id: cy.id } } };
  expect(answer).toMatchObject({ status: 201, body: { state: waiting } });
  expect(answer.body.events[0]).toMatchObject({
    command: { type: 'Fork', actor: cy.id },
    data: { forkedFrom: { gameId: parent.id, version: 7 } },
  });
  const { position, turn, legalMoves } = await server.get(`/v1/games/${parent.id}?ply=3`);
  const game = await start(answer);
  const clock = { remainingMs: { black: 600_000, white: 600_000 } };
  expect(game).toMatchObject({ ply: 0, position, turn, legalMoves, clock });
  const ended = (await server.play(game, { black: cy, white: cy }, WIPE_OUT.slice(3))).at(-1);
  expect(ended).toMatchObject({ ply: 6, result: { winners: ['black'] } });
  expect((await start(await fork(ended, { ply: 0, seat: 'black' }))).position).toEqual(position);
  expect(await verify()).toEqual([]);
});

it('answers a retry from the log on any node, and shares its keys with new games', async () => {
  const first = await fork(parent, { ply: 1 }, { key: 'k' });
  const node = await server.startNode();
  expect(await fork(parent, { ply: 1 }, { key: 'k', node })).toMatchObject({ status: 201, body: first.body });
  const reused = problem(409, 'idempotency-key-reused');
  expect(await fork(parent, { ply: 2 }, { key: 'k' })).toMatchObject(reused);
  expect(await fork(await server.game(seats), { ply: 0 }, { key: 'k' })).toMatchObject(reused);
  expect(await server.call('POST', '/v1/games', { ...cy, headers: { 'idempotency-key': 'k' } })).toMatchObject(reused);
  expect((await fork(parent, { ply: 2 }, { key: 'k', token: seats.black.token })).status).toBe(201);
});

it('says why it cannot, and stores nothing', async () => {
  const { state: waiting } = await server.post('/v1/games', cy.token);
  await publish(server, { name: 'gone', extends: 'standard' });
  const retired = await server.game(seats, { variant: 'gone' });
  await server.post('/v1/variants/gone/retire', ADMIN_TOKEN);
  const head = await server.app.get(EventStore).head();
  expect([
    await fork(parent, {}),
    await fork({ id: 'nothing' }, { ply: 0 }),
    await fork(parent, { ply: 10 }),
    await fork(parent, { ply: 9 }),
    await fork(waiting, { ply: 0 }),
    await fork(retired, { ply: 0 }),
    await fork(parent, { ply: 0, seat: 'blue' }),
    await fork(parent, { ply: 0, seat: 'black' }, { token: ADMIN_TOKEN }),
  ]).toMatchObject([
    problem(400, 'invalid-request'),
    problem(404, 'not-found'),
    problem(404, 'not-found'),
    problem(422, 'game-over'),
    problem(422, 'game-not-started'),
    problem(409, 'variant-retired'),
    problem(422, 'unknown-seat'),
    problem(403, 'forbidden'),
  ]);
  expect(await server.app.get(EventStore).head()).toBe(head);
});

it.each([
  ['another state', '{forkedFrom,version}', 6, /the rules give/],
  ['no game', '{forkedFrom,gameId}', 'nothing', /lacks the game/],
])('is caught by verify if it names %s', async (_what, path, value, message) => {
  const [{ stream }] = (await fork(parent, { ply: 1 })).body.events;
  const sql = 'UPDATE events SET data = jsonb_set(data, $2, $3) WHERE stream = $1';
  await tamper(server, sql, [stream, path, JSON.stringify(value)]);
  expect(await verify()).toContainEqual(expect.objectContaining({ stream, message: expect.stringMatching(message) }));
});

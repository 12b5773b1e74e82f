import { createCatalogue } from '@outflank/catalogue';
import { EventStore } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { gameWithBots, publish, race, stateWhen, twoPlayers, typesOf, until, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, nodes, seats, ada, bo, cy;
beforeAll(async () => {
  server = await startTestServer();
  nodes = [server, await server.startNode()];
  ({ black: ada, white: bo } = seats = await twoPlayers(server));
  cy = await server.player('Cy');
});
afterAll(() => server.stop());

const send = ({ id }, action, { token }, body?) => server.post(`/v1/games/${id}/${action}`, token, body);
const ask = ({ id }, { token }, node = server) => node.call('POST', `/v1/games/${id}/rematch`, { token });
const rematch = async (game, player) => (await send(game, 'rematch', player)).state;
const read = ({ id }, { token } = { token: undefined }) => server.call('GET', `/v1/games/${id}/rematch`, { token });
const stateOf = ({ id }) => server.get(`/v1/games/${id}`);
const ended = async (body = {}, players = seats) =>
  (await send(await server.game(players, body), 'resign', players.black)).state;
const count = async (sql, value) => (await server.database.pool.query(sql, [value])).rowCount;

it('gives one game to twenty requests from both players on two nodes', async () => {
  const game = await ended({ name: 'Raced' });
  const requests = Array.from({ length: 20 }, (_, i) => () => ask(game, i % 4 < 2 ? ada : bo, nodes[i % 2]));
  const answers = await race(nodes, requests);
  const { id } = answers[0].body.state;
  expect(answers).toMatchObject(
    requests.map((_, i) => {
      const own = i % 4 < 2 ? { white: { id: ada.id } } : { black: { id: bo.id } };
      return { status: 200, body: { state: { id, name: 'Raced', seats: own } } };
    }),
  );
  expect(answers.flatMap(({ body }) => body.events)).toHaveLength(4);
  expect(await stateOf({ id })).toMatchObject({ status: 'playing', version: 4 });
  expect(await count("SELECT FROM events WHERE data ->> 'rematchOf' = $1", game.id)).toBe(1);
  expect(await count('SELECT FROM game_labels WHERE name = $1', 'Raced')).toBe(2);
  expect((await stateOf(game)).version).toBe(game.version);
});

it('keeps the rules and options, and shows an unlisted offer only to its own', async () => {
  await publish(server, { name: 'revised', extends: 'standard' });
  const rules = { clock: { initialSeconds: 600 } };
  const game = await ended({ variant: 'revised', rules, listed: false, firstMoveSeconds: 90 });
  await publish(server, { name: 'revised', extends: 'mini' });
  expect((await read(game, bo)).body).toEqual({ state: null, refusal: null });
  const offer = await rematch(game, ada);
  expect(offer).toMatchObject({ variant: { revision: 1 }, overrides: rules, listed: false, seats: { black: null } });
  for (const reader of [bo, { token: ADMIN_TOKEN }]) expect((await read(game, reader)).body.state).toEqual(offer);
  for (const answer of [await read(game), await read(game, cy), await ask(game, cy)])
    expect(answer).toMatchObject(problem(403, 'not-seated'));

  const invitations = `/v1/games?reservedFor=${bo.id}&status=waiting`;
  await until(async () => (await server.call('GET', invitations, bo)).body.games[0]?.id === offer.id);
  expect((await server.get(invitations)).games).toEqual([]);
  expect((await rematch(game, bo)).clock.firstMoveMs).toEqual({ black: 90_000, white: 90_000 });
  await send(offer, 'resign', bo);
  expect(await send(game, 'rematch', ada)).toMatchObject({ events: [], state: { id: offer.id, status: 'ended' } });
});

it('starts at once against a bot, which moves, and for one person on both sides', async () => {
  const rules = { clock: { initialSeconds: 600 } };
  const game = await gameWithBots(server, ada, { black: null, white: 'random' }, { rules });
  await send(game, 'resign', ada);
  const answer = await send(game, 'rematch', ada);
  expect(typesOf(answer)).toEqual(['GameCreated', 'PlayerJoined', 'PlayerJoined', 'GameStarted']);
  expect(await stateWhen(server, answer.state, ({ ply }) => ply === 1)).toMatchObject({ turn: 'white', result: null });
  expect((await rematch(await ended({}, { black: ada, white: ada }), ada)).status).toBe('playing');
});

it('moves four seats on, keeps a seat that is left, and gives a player back both of theirs', async () => {
  let { state: game } = await server.post('/v1/games', ada.token, { variant: 'rolit' });
  for (const player of [ada, ada, bo, cy]) ({ state: game } = await send(game, 'join', player));
  await send(game, 'award', { token: ADMIN_TOKEN }, { seat: game.turn });
  const offer = await rematch(game, bo);
  expect((await rematch(game, ada)).status).toBe('waiting');
  await send(offer, 'leave', bo);
  const stranger = await server.player();
  expect(await server.call('POST', `/v1/games/${offer.id}/join`, stranger)).toMatchObject(
    problem(409, 'seat-reserved'),
  );
  await rematch(game, cy);
  const started = await rematch(game, bo);
  expect(started).toMatchObject({ id: offer.id, status: 'playing' });
  expect(Object.values(started.seats).map(({ id }) => id)).toEqual([cy.id, ada.id, ada.id, bo.id]);
});

it("starts a fork's rematch where the fork did, and a fork of that is no rematch", async () => {
  const parent = await server.game(seats);
  await server.play(parent, seats, WIPE_OUT.slice(0, 3));
  const { state: waiting } = await send(parent, 'fork', ada, { ply: 2, seat: 'black' });
  const { state: fork } = await send(waiting, 'join', bo);
  await send(fork, 'play', ada, { move: 'c5' });
  await send(fork, 'resign', ada);
  const offer = await rematch(fork, bo);
  expect((await read(fork)).body.state).toMatchObject({ id: offer.id, reserved: { white: ada.id } });
  expect(await rematch(fork, ada)).toMatchObject({ origin: 'fork', ply: 0, position: fork.position });
  expect((await send(offer, 'fork', cy, { ply: 0 })).events[0].data).not.toHaveProperty('rematchOf');
});

it('makes a new offer after one is called off, ten times in all', async () => {
  const game = await ended();
  for (let offers = 0; offers < 10; offers++) {
    expect((await read(game, ada)).body).toEqual({ state: null, refusal: null });
    await send(await rematch(game, bo), 'leave', bo);
  }
  expect(await ask(game, ada)).toMatchObject(problem(422, 'rematch-not-allowed'));
});

it("loses its label when the label's author is erased, though they had no seat", async () => {
  const author = await server.player();
  const { state: game } = await server.post('/v1/games', author.token, { name: 'Mine' });
  for (const player of [ada, bo]) await send(game, 'join', player);
  await send(game, 'resign', ada);
  const offer = await rematch(game, ada);
  expect(offer.name).toBe('Mine');
  await server.call('DELETE', '/v1/players/me', author);
  expect(await stateOf(offer)).toMatchObject({ name: null, status: 'waiting' });
});

it('says why it cannot, when asked and beforehand, and stores nothing', async () => {
  await publish(server, { name: 'gone', extends: 'standard' });
  const leaver = await server.player();
  const [voided, retired, erased] = [
    await ended(),
    await ended({ variant: 'gone' }),
    await ended({}, { black: ada, white: leaver }),
  ];
  await send(voided, 'void', { token: ADMIN_TOKEN });
  await server.post('/v1/variants/gone/retire', ADMIN_TOKEN);
  await server.call('DELETE', '/v1/players/me', leaver);
  const cases = [
    [voided, 422, 'rematch-not-allowed'],
    [erased, 422, 'rematch-not-allowed'],
    [retired, 409, 'variant-retired'],
    [await server.game(seats), 422, 'game-not-ended'],
    [(await server.post('/v1/games', ada.token, { seat: 'black' })).state, 422, 'game-not-started'],
  ];
  const head = await server.app.get(EventStore).head();
  for (const [game, status, code] of cases) {
    expect(await ask(game, ada)).toMatchObject(problem(status, code));
    expect((await read(game, ada)).body).toMatchObject({ state: null, refusal: { code } });
  }
  expect(await ask({ id: 'nothing' }, ada)).toMatchObject(problem(404, 'not-found'));
  expect(await server.app.get(EventStore).head()).toBe(head);
});

it('is verified, with a start that is drawn at once and with all the games above', async () => {
  await publish(server, { name: 'drawn', extends: 'standard', rules: { 'starting-player': { seat: 'random' } } });
  const body = { variant: 'drawn', rules: { clock: { initialSeconds: 600 } } };
  const game = await ended(body, { black: ada, white: ada });
  const { events } = await send(game, 'rematch', ada);
  expect(events.at(-1).data).toMatchObject({ seed: expect.any(Number), deadline: expect.any(String) });
  expect((await verifyLog(server.database, createCatalogue())).mismatches).toEqual([]);
});

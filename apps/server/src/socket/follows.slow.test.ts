import { tamper, twoPlayers, until, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { openSocket } from '../../../../test/socket';
import { SocketMetrics } from '../metrics/socket-metrics';

let server, other, seats;
beforeAll(async () => {
  server = await startTestServer();
  other = await server.startNode();
  seats = await twoPlayers(server);
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.stop());

const versions = (followed) => followed.events().map(({ version }) => version);
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

it('resumes from every version on another node, with nothing missed or repeated', async () => {
  const game = await server.game(seats);
  const states = await server.play(game, seats, WIPE_OUT.slice(0, 4));
  const socket = await openSocket(other);
  const follows = await Promise.all(range(0, 8).map((after) => socket.follow(game.id, { after })));
  const last = (await server.play(states.at(-1), seats, WIPE_OUT.slice(4))).at(-1);
  for (const [after, followed] of follows.entries()) {
    await followed.ended();
    expect(versions(followed)).toEqual(range(after + 1, 14));
    expect(followed.commands().at(-1).state).toEqual(last);
  }
  const late = await socket.follow(game.id, { after: 14 });
  await late.ended();
  expect(socket.of(late.id).map(({ type }) => type)).toEqual(['answer', 'end']);
});

it('refuses a game or a version that does not exist, as the stream does', async () => {
  const [game, socket] = [await server.game(seats), await openSocket(server)];
  for (const [gameId, after] of [
    ['nothing', 0],
    ['a\0b', 0],
    [game.id, 5],
  ]) {
    const { body } = await server.call('GET', `/v1/games/${encodeURIComponent(gameId)}/stream?after=${after}`);
    expect((await socket.request({ type: 'follow', gameId, after })).problem).toEqual({ ...body, status: 404 });
  }
});

it('includes what was asked for, and with a draw offer only on request', async () => {
  const [game, socket] = [await server.game(seats), await openSocket(server)];
  const asked = ['state', 'legalMoves', 'events'].flatMap((include) => [{ include }, { include, everyState: true }]);
  const follows = await Promise.all(asked.map((fields) => socket.follow(game.id, { after: 4, ...fields })));
  await server.play(game, seats, ['f5']);
  await server.post(`/v1/games/${game.id}/draw`, seats.black.token);
  await until(() => follows.every(({ commands }) => commands().length === 2));
  const choices = 'turn,legalMoves,canPass';
  expect(follows.map(({ commands }) => commands().map((message) => Object.keys(message).slice(3).join()))).toEqual([
    ['state', ''],
    ['state', 'state'],
    [choices, ''],
    [choices, choices],
    ['', ''],
    ['', ''],
  ]);
  expect(follows[2].commands()[0]).toMatchObject({ turn: 'white', legalMoves: ['f4', 'd6', 'f6'], canPass: false });
});

it("builds a command's JSON once for all its followers, and again once a name is erased", async () => {
  const players = await twoPlayers(server);
  const [game, socket] = [await server.game(players), await openSocket(server)];
  const crowd = await Promise.all(range(1, 300).map(() => socket.follow(game.id, { after: 4 })));
  const stringify = jest.spyOn(JSON, 'stringify');
  await server.play(game, players, ['f5']);
  await until(() => crowd.at(-1).commands().length === 1);
  // The other is the mover's answer.
  expect(stringify.mock.calls.filter(([value]) => value?.events && value.state).length).toBe(2);
  await server.call('DELETE', '/v1/players/me', { token: players.black.token });
  const late = await socket.follow(game.id, { after: 4 });
  await until(() => late.commands().length > 0);
  expect([crowd[0], late].map(({ commands }) => commands()[0].state.seats.black.name)).toEqual(['Ada', null]);
});

it('sends nothing after a stop or a reused id, and lets go of everything when the client leaves', async () => {
  const node = await server.startNode();
  const [game, socket] = [await server.game(seats), await openSocket(node)];
  const [stopped, reused, kept] = await Promise.all(range(1, 3).map(() => socket.follow(game.id, { after: 4 })));
  stopped.stop();
  socket.send({ type: 'stop', id: 'unknown' });
  const early = [
    socket.request({ type: 'follow', id: 'a', gameId: game.id }),
    socket.request({ type: 'watch', id: 'b', topic: 'games' }),
  ];
  for (const id of ['a', 'b']) socket.send({ type: 'stop', id });
  expect(await socket.request({ type: 'follow', id: reused.id, gameId: game.id })).toMatchObject({
    problem: { status: 400 },
  });
  expect(await Promise.all(early)).toMatchObject([{ type: 'answer' }, { type: 'answer' }]);
  await socket.watch('pools');
  await node.play(game, seats, ['f5']);
  await until(() => versions(kept).length === 1);
  expect([versions(stopped), versions(reused), socket.of('unknown')]).toEqual([[], [], []]);

  const metrics = node.app.get(SocketMetrics);
  expect(metrics).toMatchObject({ open: 1, subscriptions: { follow: 1, watch: 1 } });
  socket.ws.terminate();
  await until(() => metrics.open === 0);
  expect(metrics.subscriptions).toEqual({ follow: 0, watch: 0 });
  await node.close();
});

it("keeps a watch at its route's answer for the caller, across nodes", async () => {
  const player = await server.player();
  const [own, anonymous] = [await openSocket(other, player), await openSocket(other)];
  const [mine, theirs] = await Promise.all(
    [own, anonymous].map((socket) => socket.watch('games', { player: player.id })),
  );
  await until(() => mine.values().length > 0);
  expect(own.of(mine.id)).toMatchObject([{ type: 'answer' }, { type: 'update', data: { games: [] } }]);
  await server.post('/v1/games', player.token, { seat: 'black', listed: false });
  await server.post('/v1/games', player.token, { seat: 'black' });
  await until(() => mine.values().at(-1).games.length === 2 && theirs.values().at(-1)?.games.length === 1);
  expect(mine.values().at(-1).games).toEqual((await other.get(`/v1/games?player=${player.id}`, player.token)).games);
  expect(await own.request({ type: 'watch', topic: 'tournament', params: { id: 'nothing' } })).toMatchObject({
    problem: { status: 404 },
  });
});

it('shortens the heartbeat at once for a timed game, and states the longer one within the shorter', async () => {
  const game = await server.game(seats, { rules: { clock: { initialSeconds: 600 } } });
  const socket = await openSocket(server);
  const periods = () => socket.messages.flatMap(({ heartbeatMs }) => heartbeatMs ?? []);
  const followed = await socket.follow(game.id);
  await until(() => followed.commands().length > 0);
  expect(periods().slice(0, 2)).toEqual([15_000, 2000]);
  followed.stop();
  await until(() => periods().at(-1) === 15_000, 10_000);
});

it.each([
  ['a revoked token', 4401, 'unauthenticated', ({ id }) => ['POST', `/v1/players/${id}/token`]],
  ['a suspended player', 4403, 'suspended', ({ id }) => ['PUT', `/v1/players/${id}/suspension`]],
])('closes the sockets of %s on every node within 5 s', async (_name, code, problem, request) => {
  const player = await server.player();
  const sockets = [await openSocket(server, player), await openSocket(other, player), await openSocket(other)];
  await sockets[2].authenticate(player.token);
  const bystander = await openSocket(other, seats.black);
  await server.call(...request(player), { token: ADMIN_TOKEN });
  await until(() => sockets.every(({ ws }) => ws.readyState === ws.CLOSED), 5000);
  for (const { closed, messages } of sockets) {
    expect([await closed, messages.at(-1)]).toMatchObject([
      { code },
      { type: 'error', id: null, problem: { code: problem } },
    ]);
  }
  expect(await bystander.command('create')).toMatchObject({ type: 'answer' });
});

it('closes with 1012, and no end, when the log is rewound', async () => {
  const [game, socket] = [await server.game(seats), await openSocket(other)];
  const followed = await socket.follow(game.id);
  await server.play(game, seats, ['f5']);
  await until(() => versions(followed).length === 5);
  await tamper(server, 'DELETE FROM events WHERE stream = $1 AND version > 4', [`game/${game.id}`]);
  expect(await socket.closed).toMatchObject({ code: 1012 });
  expect(socket.of(followed.id, 'end')).toEqual([]);
});

import { EventStore } from '@outflank/event-store';
import { Lobby } from '../../../../libs/games/src/lobby/lobby';
import { Refused } from '@outflank/rules';
import { twoPlayers, until, WIPE_OUT } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';
import { openSocket } from '../../../../test/socket';
import { SocketMetrics } from '../metrics/socket-metrics';
import { RateLimiter } from '../rate-limits/rate-limiter';
import { RATE_LIMITS, RATES } from '../rate-limits/rates';
import { Watches } from './watches';

let server, seats, game, node;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
  game = await server.game(seats);
});
afterEach(async () => {
  jest.restoreAllMocks();
  await node?.close();
});
afterAll(() => server.stop());

// Nothing comes back with time while a test runs, however slow the machine.
const few = (name, burst) => ({ [name]: { ...RATES[name], burst, perMinute: 0.01 } });
const limited = (rates, limits = {}) => ({
  rateLimits: { ...RATE_LIMITS, rates: { ...RATES, ...rates }, ...limits },
  trustedProxies: ['loopback'],
});
const from = (host: number) => ({ headers: { 'x-forwarded-for': `192.0.2.${host}` } });
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));
const metrics = () => node.app.get(SocketMetrics);

/** Holds the node's appends back until the result's `release` is called. */
function holdAppends() {
  const store = node.app.get(EventStore);
  const append = store.append.bind(store);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const spy = jest.spyOn(store, 'append').mockImplementation((command) => released.then(() => append(command)));
  return { release, count: () => spy.mock.calls.length };
}

it('bounds sockets, follows and watches by address and by node, until some are closed', async () => {
  node = await server.startNode({
    ...limited({}, { streamsPerAddress: 2, followsPerAddress: 2 }),
    sockets: { maxSockets: 3, maxFollows: 3 },
  });
  const [first, second] = [await openSocket(node, from(1)), await openSocket(node, from(1))];
  await expect(openSocket(node, from(1))).rejects.toMatchObject(problem(429, 'rate-limited'));
  const third = await openSocket(node, from(2));
  await expect(openSocket(node, from(2))).rejects.toMatchObject(problem(503, 'unavailable'));

  const follow = async (socket, gameId = game.id) => (await socket.request({ type: 'follow', gameId })).problem?.status;
  await first.watch('games');
  const statuses = [
    await follow(first, 'nothing'),
    await follow(first),
    await follow(second),
    await follow(third),
    await follow(third),
  ];
  expect(statuses).toEqual([404, undefined, 429, undefined, 503]);
  await first.close();
  await until(() => metrics().open === 2);
  expect([await follow(second), await follow(await openSocket(node, from(1)))]).toEqual([undefined, undefined]);
});

it("bounds the size of an address's watched lists, when they open and as they grow", async () => {
  node = await server.startNode(limited({}, { watchedKbPerAddress: 3 }));
  const [player, socket] = [await server.player(), await openSocket(node, from(1))];
  const ask = async (on = socket) => (await on.request({ type: 'watch', topic: 'pools' })).problem;
  const [growing, stopped] = [await socket.watch('games', { player: player.id }), await socket.watch('pools')];
  expect(await ask()).toBeUndefined();
  expect(await ask()).toMatchObject({ status: 429, detail: expect.stringContaining('3 kB of watched lists') });
  expect(await ask(await openSocket(node, from(2)))).toBeUndefined();

  await Promise.all(times(5, () => server.post('/v1/games', player.token, { seat: 'black' })));
  await until(() => socket.of(growing.id, 'error').length > 0);
  expect(socket.of(growing.id).at(-1).problem).toMatchObject({ status: 429 });
  stopped.stop();
  expect([await ask(), await ask(), (await ask())?.status]).toEqual([undefined, undefined, 429]);
});

it('reads no list for the watches of a client that has left', async () => {
  node = await server.startNode();
  const lobby = node.app.get(Lobby);
  const find = lobby.find.bind(lobby);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const reads = jest.spyOn(lobby, 'find').mockImplementation((...query) => released.then(() => find(...query)));
  const socket = await openSocket(node);
  times(50, (id) => socket.send({ type: 'watch', id, topic: 'games', params: { limit: id + 1 } }));
  await until(() => metrics().subscriptions.watch === 50);
  await socket.close();
  await until(() => metrics().open === 0);
  release();
  await (await openSocket(node)).watch('tournaments');
  expect(reads).toHaveBeenCalledTimes(1);
});

it("reads others' lists ahead of the many that one address watches", async () => {
  node = await server.startNode(limited({}));
  const [player, greedy] = [await server.player(), await openSocket(node, from(1))];
  const reads = jest.spyOn(node.app.get(Lobby), 'find');
  await Promise.all(times(200, (index) => greedy.watch('games', { player: player.id, limit: index + 1 })));
  const own = await (await openSocket(node, from(2))).watch('games', { player: player.id, limit: 500 });
  const limitsRead = () => reads.mock.calls.map(([{ limit }]) => limit - 1);
  await server.post('/v1/games', player.token, { seat: 'black' });
  reads.mockClear();
  await until(() => own.values().at(-1)?.games.length === 1);
  expect(limitsRead().indexOf(500)).toBeLessThan(100);
});

it("refuses a watch's nested params before it converts them", async () => {
  node = await server.startNode();
  const reply = await (await openSocket(node)).request({ type: 'watch', topic: 'games', params: { player: [{}] } });
  expect(reply.problem).toMatchObject({ status: 400, detail: expect.stringContaining('no list or other object') });
});

it("shares a caller's rates with HTTP, and credits new moves", async () => {
  node = await server.startNode(limited(few('games', 1)));
  const socket = await openSocket(node, seats.black);
  const { state } = await socket.command('create', undefined, { seat: 'black' });
  const refused = await node.call('POST', '/v1/games', seats.black);
  expect(refused).toMatchObject(problem(429, 'rate-limited'));
  expect((await socket.command('create')).problem).toMatchObject({ status: 429, retryAfter: expect.any(Number) });
  await socket.command('join', state.id, { seat: 'white' });
  for (const move of WIPE_OUT.slice(0, 4)) await socket.command('play', state.id, { move });
  expect(await socket.command('create')).toMatchObject({ type: 'answer' });
});

it('counts wrong tokens, so that the admin token cannot be guessed on a socket', async () => {
  node = await server.startNode(limited(few('failed-authentication', 2)));
  const socket = await openSocket(node);
  const answers = await Promise.all(['a', 'b', 'c', seats.black.token].map(socket.authenticate));
  expect(answers.map(({ problem, role }) => problem?.status ?? role)).toEqual([401, 401, 429, 'player']);
});

it.each(['ping', 'pong', 'send'])('counts each %s as a request, even if it is malformed', async (method) => {
  node = await server.startNode(limited(few('requests', 6)));
  const socket = await openSocket(node, from(1));
  times(5, () => socket.ws[method]('?'));
  expect(await socket.request({ type: 'follow', gameId: game.id })).toMatchObject({ problem: { status: 429 } });
  await expect(openSocket(node, from(1))).rejects.toMatchObject(problem(429, 'rate-limited'));

  // The flood is left unread, while others are served.
  times(20_000, () => socket.ws[method]('?'));
  await (await openSocket(node, from(2))).follow(game.id);
  expect(node.app.get(RateLimiter).refusals.get('requests')).toBeLessThan(1000);
  socket.ws.terminate();
});

it('leaves commands beyond those in flight unread, and then answers them all', async () => {
  node = await server.startNode({ sockets: { maxInFlight: 3 } });
  const socket = await openSocket(node, seats.black);
  const appends = holdAppends();
  const answers = Promise.all(times(150, () => socket.command('create')));
  await until(() => appends.count() >= 3);
  await node.get(`/v1/games/${game.id}`);
  expect(appends.count()).toBe(3);
  appends.release();
  expect(new Set((await answers).map(({ state }) => state.id)).size).toBe(150);
});

it('closes on a message over 1 MB, and says why', async () => {
  node = await server.startNode();
  const socket = await openSocket(node);
  socket.ws.send('x'.repeat(2 ** 20 + 1));
  expect(await socket.closed).toEqual({ code: 1009, reason: expect.stringContaining('1 MB') });
  expect(socket.messages.at(-1)).toMatchObject({ id: null, problem: { status: 413, code: 'too-large' } });
});

describe('a client that does not read', () => {
  const FOLLOWS = 1500;
  let ended;
  beforeAll(async () => {
    ended = await server.game(seats);
    await server.play(ended, seats, WIPE_OUT);
  });

  /** Asks for more than the kernel's buffers hold, and gives the server's end of the connection. */
  async function fallBehind() {
    let connection;
    node.app.getHttpServer().once('connection', (socket) => (connection = socket));
    const socket = await openSocket(node);
    socket.ws.pause();
    times(FOLLOWS, (id) => socket.send({ type: 'follow', id, gameId: ended.id }));
    return { socket, connection };
  }

  it('is sent only what there is room for, and misses nothing once it reads again', async () => {
    node = await server.startNode({ streams: { stallMs: 60_000 } });
    const { socket, connection } = await fallBehind();
    await until(() => connection.writableLength > 0);
    await node.get(`/v1/games/${game.id}`);
    expect(connection.writableLength).toBeLessThan(128 * 1024);
    socket.ws.resume();
    await until(() => socket.messages.filter(({ type }) => type === 'end').length === FOLLOWS);
    const seen = times(FOLLOWS, () => []);
    for (const { id, events = [] } of socket.messages) for (const { version } of events) seen[id].push(version);
    expect(new Set(seen.map(String))).toEqual(new Set([String(times(14, (index) => index + 1))]));
  });

  it("is kept only a watch's newest value, and is told when the watch is refused", async () => {
    node = await server.startNode({ streams: { stallMs: 60_000 } });
    const open = jest.spyOn(node.app.get(Watches), 'watcherOf').mockReturnValue({ async open() {}, stop() {} });
    const socket = await openSocket(node);
    const watched = await socket.watch('games');
    const [, , , listener] = open.mock.calls[0];
    times(100, (count) => listener.update(JSON.stringify({ count, filler: 'x'.repeat(100_000) })));
    await until(() => watched.values().at(-1)?.count === 99);
    expect(watched.values().map(({ count }) => count)).toEqual([0, 99]);
    listener.refuse(new Refused({ code: 'not-found', detail: 'It has gone.' }));
    await until(() => socket.of(watched.id, 'error').length > 0);
    expect(metrics().subscriptions.watch).toBe(0);
  });

  it('is cut off even if it has ended its own side', async () => {
    node = await server.startNode({ streams: { stallMs: 1000 } });
    const open = jest.spyOn(node.app.get(Watches), 'watcherOf').mockReturnValue({ async open() {}, stop() {} });
    const socket = await openSocket(node);
    await socket.watch('games');
    socket.ws.pause();
    const [, , , listener] = open.mock.calls[0];
    listener.update(JSON.stringify('x'.repeat(30_000_000)));
    socket.ws._socket.end();
    await until(() => metrics().open === 0);
    expect(metrics().dropped.stalled).toBe(1);
    socket.ws.terminate();
  });

  it('is cut off after the stall time, and counted', async () => {
    node = await server.startNode({ streams: { stallMs: 200 } });
    const { socket } = await fallBehind();
    await until(() => metrics().open === 0);
    expect((await node.call('GET', '/metrics')).text).toContain('outflank_sockets_dropped_total{reason="stalled"} 1');
    expect(metrics().subscriptions.follow).toBe(0);
    socket.ws.terminate();
  });
});

it('sends heartbeats, and cuts off a peer that answers no ping', async () => {
  node = await server.startNode({ streams: { heartbeatMs: 40 }, sockets: { pingMs: 200 } });
  const [alive, dead] = [await openSocket(node), await openSocket(node, { autoPong: false })];
  let pings = 0;
  alive.ws.on('ping', () => pings++);
  expect(await dead.closed).toMatchObject({ code: 1006 });
  await until(() => pings >= 3);
  expect(alive.messages.at(-1)).toEqual({ type: 'heartbeat', heartbeatMs: 40 });
  expect(metrics()).toMatchObject({ open: 1, dropped: { silent: 1, stalled: 0 } });
});

it('answers the commands in flight when it stops, and then closes with 1001 and no end', async () => {
  node = await server.startNode();
  const [busy, idle, deaf] = [await openSocket(node, seats.black), await openSocket(node), await openSocket(node)];
  const follows = [await busy.follow(game.id), await idle.follow(game.id)];
  deaf.ws.pause();
  const appends = holdAppends();
  const answer = busy.command('create');
  await until(() => appends.count() === 1);
  const stopped = node.close();
  expect(await idle.closed).toMatchObject({ code: 1001 });
  expect((await busy.command('create')).problem).toMatchObject({ status: 503, retryAfter: 1 });
  appends.release();
  expect(await server.get(`/v1/games/${(await answer).state.id}`)).toMatchObject({ status: 'waiting' });
  expect(await busy.closed).toMatchObject({ code: 1001 });
  await stopped;
  expect([busy.of(follows[0].id, 'end'), idle.of(follows[1].id, 'end')]).toEqual([[], []]);
  deaf.ws.terminate();
});

it('logs and counts each request, with none of the text that the client sent', async () => {
  const lines = [];
  const record = (...parts) => lines.push(parts);
  node = await server.startNode({
    logsRequests: true,
    logger: { log() {}, warn: record, error: record, debug: record },
  });
  const socket = await openSocket(node);
  await socket.authenticate(seats.black.token);
  await socket.command('play', game.id, { move: 'private' }, { id: 'private', idempotencyKey: 'private' });
  await socket.command('pass', 'private');
  await socket.request({ type: 'private' });
  expect(lines.map(([text]) => text)).toEqual([
    'GET /v1/socket 101',
    'SOCKET authenticate 200',
    'SOCKET play 422',
    'SOCKET pass 404',
    'SOCKET malformed 400',
  ]);
  expect(lines[2][1]).toMatchObject({ gameId: game.id, callerId: seats.black.id, requestId: lines[0][1].requestId });
  const { text } = await node.call('GET', '/metrics');
  expect(text).toContain('outflank_socket_request_duration_seconds_count{request="play",status="422"} 1');
  for (const secret of ['private', seats.black.token]) expect(JSON.stringify(lines) + text).not.toContain(secret);
});

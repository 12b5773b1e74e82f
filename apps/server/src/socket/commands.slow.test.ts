import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EventStore } from '@outflank/event-store';
import { WebSocket } from 'ws';
import { twoPlayers, until, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { openSocket } from '../../../../test/socket';
import { COMMAND_NAMES } from './command-routes';

let server, seats;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.stop());

it('plays and follows a whole game, with the events and states of HTTP', async () => {
  const [black, white] = [await openSocket(server), await openSocket(server, seats.white)];
  expect(black.messages).toEqual([{ type: 'welcome', heartbeatMs: 15_000 }]);
  const [authenticated, created] = await Promise.all([
    black.authenticate(seats.black.token),
    black.command('create', undefined, { seat: 'black' }),
  ]);
  expect(authenticated).toEqual({ type: 'answer', id: 1, role: 'player' });
  const { id } = created.state;
  const followed = await white.follow(id);
  const answers = [created, await white.command('join', id)];
  for (const [ply, move] of WIPE_OUT.entries())
    answers.push(await [black, white][ply % 2].command('play', id, { move }));
  await followed.ended();

  const { events } = await server.get(`/v1/games/${id}/events?include=state`);
  const asHistory = (commands) =>
    commands.flatMap(({ events, state }) => [...events.slice(0, -1), { ...events.at(-1), state }]);
  expect(asHistory(answers)).toEqual(events);
  expect(asHistory(followed.commands())).toEqual(events);
});

const ACTIONS = { 'seat-bot': 'bots', 'offer-draw': 'draw', 'decline-draw': 'draw' };

function overHttp(token, command, gameId?, body?, key?) {
  const path = command === 'create' ? '' : `/${encodeURIComponent(gameId)}/${ACTIONS[command] ?? command}`;
  const headers = key === undefined ? {} : { 'idempotency-key': key };
  return server.call(command === 'decline-draw' ? 'DELETE' : 'POST', `/v1/games${path}`, { token, body, headers });
}

it('runs every command, and answers its retry over HTTP with the same events and state', async () => {
  const [black, white, admin] = await Promise.all(
    [seats.black.token, seats.white.token, ADMIN_TOKEN].map(async (token) => ({
      token,
      ...(await openSocket(server, { token })),
    })),
  );
  const tried = new Set();
  let keys = 0;
  const run = async (socket, command, gameId?, body?) => {
    const idempotencyKey = `key ${++keys}`;
    const { type, events, state, problem } = await socket.command(command, gameId, body, { idempotencyKey });
    expect([command, type, problem]).toEqual([command, 'answer', undefined]);
    const retried = (await overHttp(socket.token, command, gameId, body, idempotencyKey)).body;
    // A rematch needs no key, and its repeat has no events.
    expect(retried).toEqual({ events: command === 'rematch' ? [] : events, state });
    tried.add(command);
    return state.id;
  };
  const rules = { 'start-position': { board: ['XO..', '....', 'XO..'] } };
  const id = await run(black, 'create', undefined, { seat: 'black', rules });
  await run(white, 'join', id);
  await run(black, 'play', id, { move: 'c1' });
  await run(white, 'pass', id);
  await run(white, 'offer-draw', id);
  await run(black, 'decline-draw', id);
  await run(white, 'resign', id);
  await run(black, 'leave', await run(black, 'rematch', id));
  await run(black, 'seat-bot', await run(black, 'fork', id, { ply: 0 }), { bot: 'greedy' });
  await run(admin, 'award', (await server.game(seats)).id, { seat: 'white' });
  await run(admin, 'void', id);
  // A claim succeeds only after a wait.
  expect(await white.command('claim', (await server.game(seats)).id)).toMatchObject({
    problem: { code: 'claim-too-early' },
  });
  expect([...tried, 'claim'].sort()).toEqual(COMMAND_NAMES.toSorted());
});

it('gives a bad command the problem that HTTP gives it', async () => {
  const { id } = await server.game(seats);
  const [{ token: black }, { token: white }, { token: stranger }] = [seats.black, seats.white, await server.player()];
  const [{ token: analyst }, suspended] = [await server.key('analyst'), await server.player()];
  await server.call('PUT', `/v1/players/${suspended.id}/suspension`, { token: ADMIN_TOKEN });
  await overHttp(black, 'play', id, { move: 'f5' }, 'used');
  const deep = JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`);
  const table = [
    ...COMMAND_NAMES.flatMap((command) => {
      const [gameId, token] = [
        command === 'create' ? undefined : id,
        ['award', 'void'].includes(command) ? ADMIN_TOKEN : black,
      ];
      return [
        [401, undefined, command, gameId],
        [403, analyst, command, gameId],
        [400, token, command, gameId, { colour: 'red' }],
      ];
    }),
    [401, `ofp_${'x'.repeat(43)}`, 'play', id, { move: 5 }],
    [403, suspended.token, 'play', id, { move: 5 }],
    [403, black, 'void', id],
    [403, ADMIN_TOKEN, 'play', id, { move: 'd6' }],
    [403, stranger, 'play', id, { move: 'd6' }],
    [400, white, 'play', id],
    [400, white, 'play', id, { move: 5, expectedVersion: -1 }],
    [400, white, 'play', id, null],
    [400, white, 'play', id, ['d6']],
    [400, white, 'play', id, { move: 'd\0' }],
    [400, white, 'play', id, { move: 'd6' }, 'k'.repeat(256)],
    [400, white, 'create', undefined, { rules: { deep } }],
    [400, white, 'create', undefined, JSON.parse('{"rules":{"__proto__":{}}}')],
    [404, white, 'play', 'nothing', { move: 'd6' }],
    [404, white, 'play', 'a\0b', { move: 'd6' }],
    [404, white, 'create', undefined, { variant: 'nothing' }],
    [409, black, 'play', id, { move: 'd3' }, 'used'],
    [409, white, 'play', id, { move: 'd6', expectedVersion: 4 }],
    [409, white, 'decline-draw', id],
    [422, black, 'play', id, { move: 'd6' }],
    [422, white, 'play', id, { move: 'a1' }],
    [422, white, 'pass', id],
    [422, white, 'rematch', id],
  ];
  const sockets = new Map();
  for (const [status, token, command, gameId, body, idempotencyKey] of table) {
    if (!sockets.has(token)) sockets.set(token, await openSocket(server));
    const socket = sockets.get(token);
    if (token && socket.messages.length === 1) await socket.authenticate(token);
    const { problem } = await socket.command(command, gameId, body, { idempotencyKey });
    const answer = await overHttp(token, command, gameId, body, idempotencyKey);
    expect({ command, body, status: answer.status, problem }).toEqual({ command, body, status, problem: answer.body });
  }
});

it('says when to retry an outage, and logs a fault without what the client sent', async () => {
  const { id } = await server.game(seats);
  const socket = await openSocket(server, { ...seats.black, headers: { 'x-request-id': 'upgrade-1' } });
  const append = jest.spyOn(server.app.get(EventStore), 'append');
  append.mockRejectedValueOnce(Object.assign(new Error('refused'), { code: 'ECONNREFUSED' }));
  expect((await socket.command('play', id, { move: 'f5' })).problem).toMatchObject({ status: 503, retryAfter: 1 });
  append.mockRejectedValueOnce(new Error('A secret cause'));
  const { problem } = await socket.command('play', id, { move: 'f5' });
  expect(problem).toMatchObject({ status: 500, code: 'internal-error', requestId: 'upgrade-1' });
  expect(JSON.stringify(problem)).not.toContain('secret');
  expect(server.logs.at(-1)).toContain('SOCKET play failed with internal-error');
});

it('includes only what was asked for', async () => {
  const { id } = await server.game(seats);
  const socket = await openSocket(server, seats.black);
  const events = [expect.objectContaining({ version: expect.any(Number) })];
  const choices = { turn: 'white', legalMoves: ['f4', 'd6', 'f6'], canPass: false };
  expect(await socket.command('play', id, { move: 'f5' }, { include: 'legalMoves' })).toEqual({
    type: 'answer',
    id: 1,
    events,
    ...choices,
  });
  expect(await socket.command('offer-draw', id, {}, { include: 'events' })).toEqual({ type: 'answer', id: 2, events });
});

it('refuses each malformed message by its cause, and stays open', async () => {
  const socket = await openSocket(server, seats.black);
  const table = [
    ['{"type":', null, 'malformed-json', ''],
    [Buffer.from('{}'), null, 'malformed-json', ''],
    ['[]', null, 'not-an-object', ''],
    ['{"id":1}', 1, 'missing-field', 'type'],
    ['{"type":"constructor","id":"a\\"b"}', 'a"b', 'invalid-value', 'type'],
    ['{"type":"stop"}', null, 'missing-field', 'id'],
    ['{"type":"stop","id":1.5}', null, 'invalid-value', 'id'],
    [`{"type":"stop","id":"${'x'.repeat(65)}"}`, null, 'invalid-value', 'id'],
    ['{"type":"stop","id":0,"__proto__":{}}', 0, 'unknown-field', '__proto__'],
    ['{"type":"command","id":2,"command":"toString"}', 2, 'invalid-value', 'command'],
    ['{"type":"command","id":3,"command":"pass"}', 3, 'missing-field', 'gameId'],
    ['{"type":"command","id":4,"command":"create","gameId":"x"}', 4, 'unknown-field', 'gameId'],
    ['{"type":"command","id":5,"command":"create","include":"all"}', 5, 'invalid-value', 'include'],
    ['{"type":"follow","id":6,"gameId":"x","after":-1}', 6, 'invalid-value', 'after'],
    ['{"type":"watch","id":7,"topic":"weather"}', 7, 'invalid-value', 'topic'],
    [`{"type":"authenticate","id":9,"token":"${'x'.repeat(20_000)}"}`, 9, 'invalid-value', 'token'],
    ['{"type":"authenticate","id":8,"token":"another"}', 8, 'invalid-value', 'type'],
  ];
  for (const [frame, id, code, path] of table) {
    socket.messages.length = 0;
    socket.ws.send(frame);
    await until(() => socket.messages.length > 0);
    expect([frame, ...socket.messages]).toMatchObject([
      frame,
      { type: 'error', id, problem: { status: 400, problems: [{ code, path }] } },
    ]);
  }
  expect(await socket.command('create')).toMatchObject({ type: 'answer' });
});

it("runs the manual's sample to the end of its game", async () => {
  const page = readFileSync(join(__dirname, '../../../../docs/client/socket.md'), 'utf8');
  const code = /```js\n(.*?)```/s.exec(page)[1].replace('http://127.0.0.1:3000', server.url);
  const output = { log: jest.fn(), error: jest.fn() };
  const run = new Function('WebSocket', 'console', `return (async () => { ${code}; return socket; })()`);
  const socket = await run(WebSocket, output);
  await until(() => socket.readyState === WebSocket.CLOSED || output.error.mock.calls.length > 0);
  expect(output.error.mock.calls).toEqual([]);
  expect(JSON.stringify(output.log.mock.calls)).toContain('no-moves');
});

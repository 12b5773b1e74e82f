import { once } from 'node:events';
import { EventStore } from '@outflank/event-store';
import { Client } from 'pg';
import { race, tamper, twoPlayers, until, WHITE_IS_STUCK, WIPE_OUT } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

let server, other, nodes, seats, black, white;
beforeAll(async () => {
  server = await startTestServer();
  nodes = [server, (other = await server.startNode())];
  ({ black, white } = seats = await twoPlayers(server));
});
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

const send = (node, { id }, action, { token }, body?, key?) =>
  node.call('POST', `/v1/games/${id}/${action}`, { token, body, headers: key && { 'idempotency-key': key } });
const create = (node, body, key, { token } = black) =>
  node.call('POST', '/v1/games', { token, body, headers: { 'idempotency-key': key } });
const read = (node, { id }) => node.get(`/v1/games/${id}`);
const twenty = (request) => Array.from({ length: 20 }, (_, i) => () => request(nodes[i % 2], i));
const tally = (answers) =>
  answers.map(({ body }) => body.code ?? 'ok').reduce((sum, code) => ({ ...sum, [code]: (sum[code] ?? 0) + 1 }), {});

describe('racing commands', () => {
  it('gives a seat to one of twenty Joins, and decides the others again', async () => {
    const players = await Promise.all(Array.from({ length: 20 }, () => server.player()));
    const { state: game } = await server.post('/v1/games', black.token, { seat: 'black' });
    const answers = await race(
      nodes,
      twenty((node, i) => send(node, game, 'join', players[i], { seat: 'white' })),
    );
    expect(tally(answers)).toEqual({ ok: 1, 'seat-taken': 19 });
    const winner = players[answers.findIndex(({ status }) => status === 200)];
    expect(await read(other, game)).toMatchObject({ version: 4, seats: { white: { id: winner.id } } });
  });

  it('seats two Joins that both wanted the first free seat', async () => {
    const { state: game } = await server.post('/v1/games', black.token);
    const answers = await race(nodes, [
      () => send(server, game, 'join', black),
      () => send(other, game, 'join', white),
    ]);
    expect([tally(answers), (await read(server, game)).status]).toEqual([{ ok: 2 }, 'playing']);
  });

  it.each([4, undefined])('takes one of twenty Plays at one version (expectedVersion %s)', async (expectedVersion) => {
    const game = await server.game(seats);
    await read(other, game);
    const play = (node, i) => send(node, game, 'play', black, { move: game.legalMoves[i % 4], expectedVersion });
    const answers = await race(nodes, twenty(play));
    expect(tally(answers)).toEqual({ ok: 1, 'version-conflict': 19 });
    expect(answers.filter(({ body }) => body.currentVersion === 5)).toHaveLength(19);
  });

  it.each([
    ['one node', 0],
    ['two nodes', 1],
  ])('never makes a losing Play on %s, though it would be legal next', async (_where, second) => {
    // Whichever of c1 and c4 black takes, white may take the other.
    const rules = { 'start-position': { board: ['XO.XO', '.....', '.....', 'XO.XO'] } };
    const game = await server.game({ black, white: black }, { rules });
    await read(other, game);
    const plays = ['c1', 'c4'].map((move, i) => () => send(nodes[i * second], game, 'play', black, { move }));
    const answers = await race(nodes, plays);
    expect(tally(answers)).toEqual({ ok: 1, 'version-conflict': 1 });
    expect((await plays[answers.findIndex(({ status }) => status === 409)]()).status).toBe(200);
  });

  it('lets a Resign follow the move that got in first', async () => {
    const game = await server.game(seats);
    const resign = async () => {
      await until(() => server.app.get(EventStore).append.mock.calls.length === 1);
      return send(server, game, 'resign', white);
    };
    const answers = await race(nodes, [() => send(server, game, 'play', black, { move: 'f5' }), resign]);
    expect(answers[1].body.state).toMatchObject({ ply: 1, result: { reason: 'resigned', winners: ['black'] } });
  });
});

describe('a retry', () => {
  it('that races its twins stores one move, and all get its answer', async () => {
    const game = await server.game(seats);
    const answers = await race(
      nodes,
      twenty((node) => send(node, game, 'play', black, { move: 'f5' }, 'twin')),
    );
    expect(tally(answers)).toEqual({ ok: 20 });
    for (const { body } of answers) expect(body).toEqual(answers[0].body);
    expect((await read(server, game)).version).toBe(5);
  });

  it('that races its twins creates one game, with one label', async () => {
    const answers = await race(
      nodes,
      twenty((node) => create(node, { name: 'twins', seat: 'black' }, 'twin')),
    );
    for (const { status, body } of answers) expect([status, body]).toEqual([201, answers[0].body]);
    const { rows } = await server.database.pool.query(`SELECT game_id FROM game_labels WHERE name = 'twins'`);
    expect(rows).toEqual([{ game_id: answers[0].body.state.id }]);
  });

  it('gets the first answer of every command after the game has ended, on any node and after a restart', async () => {
    const rules = { ...WHITE_IS_STUCK, 'starting-player': { seat: 'black' } };
    const requests = [(node) => create(node, { name: 'again', seat: 'black', rules }, 'create')];
    const first = [await requests[0](server)];
    const steps = [
      ['join', white],
      ['play', black, { move: 'c1' }],
      ['pass', white],
      ['resign', black],
    ];
    for (const [action, who, body] of steps) {
      requests.push((node) => send(node, first[0].body.state, action, who, body, action));
      first.push(await requests.at(-1)(server));
    }
    expect(tally(first)).toEqual({ ok: 5 });
    for (const node of [...nodes, await server.startNode()]) {
      const again = await Promise.all(requests.map((request) => request(node)));
      expect(again.map(({ status, body }) => [status, body])).toEqual(first.map(({ status, body }) => [status, body]));
    }
  });

  it('is not made a second time where it would be legal again', async () => {
    const open = (await server.post('/v1/games', black.token)).state;
    const first = await send(server, open, 'join', black, {}, 'hot seat');
    expect((await send(server, open, 'join', black, {}, 'hot seat')).body).toEqual(first.body);
    expect((await read(server, open)).status).toBe('waiting');
  });

  it('is distinguished from another request with its key, which is scoped to the caller and the game', async () => {
    const [game, another] = [await server.game(seats), await server.game(seats)];
    const reused = problem(409, 'idempotency-key-reused');
    await send(server, game, 'play', black, { move: 'f5' }, 'k');
    expect(await send(other, game, 'resign', black, {}, 'k')).toMatchObject(reused);
    expect((await send(other, game, 'play', white, { move: 'd6' }, 'k')).status).toBe(200);
    expect((await send(other, another, 'play', black, { move: 'd3' }, 'k')).status).toBe(200);

    const { body } = await create(server, { seat: 'black', name: 'one' }, 'k');
    expect((await create(other, { name: 'one', seat: 'black' }, 'k')).body).toEqual(body);
    expect(await create(other, { seat: 'black', name: 'two' }, 'k')).toMatchObject(reused);
    expect((await create(other, { seat: 'black', name: 'one' }, 'k', white)).body.state.id).not.toBe(body.state.id);
  });

  it('may follow a refusal with the same key', async () => {
    const game = await server.game(seats);
    expect((await send(server, game, 'play', black, { move: 'a1' }, 'k')).status).toBe(422);
    expect((await send(server, game, 'play', black, { move: 'f5' }, 'k')).status).toBe(200);
  });
});

describe('the cache of games', () => {
  it.each([1, 2, 3])('gives no false refusal when two nodes take %d moves in turn', async (run) => {
    let state = await server.game(seats);
    while (state.status === 'playing') {
      const move = state.legalMoves[(state.ply * 7) % state.legalMoves.length] ?? 'pass';
      [state] = await nodes[Math.floor(state.ply / run) % 2].play(state, seats, [move]);
    }
    expect(state.ply).toBeGreaterThan(20);
    expect([await read(server, state), await read(other, state)]).toEqual([state, state]);
  });

  it('makes a move that was legal in its old copy too on the true position', async () => {
    const game = await server.game(seats, { rules: WHITE_IS_STUCK });
    await other.play(game, seats, ['c1', 'pass']);
    const [state] = await server.play(game, seats, ['c3']);
    expect(state.position.board).toEqual(['XXX.', '....', 'XXX.']);
  });

  it('makes the append the only query of the log for a Play', async () => {
    const game = await server.game(seats);
    jest.spyOn(Client.prototype, 'query');
    await send(server, game, 'play', black, { move: 'f5' }, 'only');
    const ofThisGame = Client.prototype.query.mock.calls
      .filter(([query, values]) => JSON.stringify([query.values, values]).includes(`game/${game.id}`))
      .map(([query]) => query.text);
    const keyLookups = Client.prototype.query.mock.calls.filter(([query]) => query.text?.includes('key_hash'));
    expect([ofThisGame, keyLookups]).toEqual([[expect.stringContaining('FROM append_events')], []]);
  });

  async function rewoundAndPlayedAnew() {
    const game = await server.game(seats);
    await server.play(game, seats, WIPE_OUT.slice(0, 2));
    await tamper(server, 'DELETE FROM events WHERE stream = $1 AND version > 4', [`game/${game.id}`]);
    const fresh = await server.startNode();
    return (await fresh.play(game, seats, ['e6', 'f4']).finally(fresh.close)).at(-1);
  }

  it('notices on reading that the log was rewound', async () => {
    const state = await rewoundAndPlayedAnew();
    expect(await read(server, state)).toEqual(state);
  });

  it('is dropped when a connection is lost, so no move is decided on a rewound game', async () => {
    const state = await rewoundAndPlayedAnew();
    const client = await server.database.pool.connect();
    await Promise.all([
      once(client, 'error'),
      other.database.pool.query('SELECT pg_terminate_backend($1)', [client.processID]),
    ]);
    client.release(true);
    // Legal in both lines of play, with different results.
    const [moved] = await server.play(state, seats, ['c3']);
    const { state: expected } = await server.post('/v1/preview', undefined, { moves: ['e6', 'f4', 'c3'] });
    expect(moved.position).toEqual(expected.position);
  });
});

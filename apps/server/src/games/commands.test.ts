import { randomUUID } from 'node:crypto';
import { EventStore } from '@outflank/event-store';
import { catalogueWithout, twoPlayers, typesOf, WHITE_IS_STUCK, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, seats, black, white, stranger;
beforeAll(async () => {
  server = await startTestServer();
  ({ black, white } = seats = await twoPlayers(server));
  stranger = await server.player('Zoë');
});
afterAll(() => server.stop());

const create = (body, { token } = black, headers = {}) => server.call('POST', '/v1/games', { token, body, headers });
const waiting = async (body = {}) => (await create({ seat: 'black', ...body })).body.state;
const send = ({ id }, action, who, body?, headers?) =>
  server.call('POST', `/v1/games/${id}/${action}`, { token: who?.token, body, headers });
const head = () => server.app.get(EventStore).head();

describe('CreateGame', () => {
  it('needs no body, and gives a time-ordered id', async () => {
    const { status, body } = await create(undefined);
    expect([status, typesOf(body)]).toEqual([201, ['GameCreated']]);
    expect(body.state).toEqual({
      id: expect.stringMatching(/^[0-9a-f]{8}-[0-9a-f]{4}-7/),
      name: null,
      gameType: 'reversi',
      origin: 'play',
      variant: { name: 'standard', revision: 1 },
      overrides: {},
      out: {},
      drawOffers: [],
      rated: false,
      tournament: null,
      status: 'waiting',
      version: 1,
      ply: 0,
      turns: 0,
      midTurn: false,
      seats: { black: null, white: null },
      reserved: {},
      turn: null,
      position: null,
      legalMoves: [],
      listed: true,
      rated: false,
      tournament: null,
      canPass: false,
      clock: null,
      voided: false,
      result: null,
    });
  });

  it('keeps the label out of the log', async () => {
    const { body } = await create({ name: 'club night', seat: 'white' });
    expect(body.state).toMatchObject({
      name: 'club night',
      seats: { white: { id: black.id, name: 'Ada', bot: null } },
    });
    expect(await server.get(`/v1/games/${body.state.id}`)).toEqual(body.state);
    expect(JSON.stringify(await server.get('/v1/events?limit=1000', ADMIN_TOKEN))).not.toMatch(/club night|"Ada"/);
  });

  it('lets an admin set up a game for two players, who get the seats kept for them', async () => {
    const { state } = (await create({ reserved: { black: black.id, white: white.id } }, { token: ADMIN_TOKEN })).body;
    expect(await send(state, 'join', stranger)).toMatchObject(problem(409, 'seat-reserved'));
    expect(await send(state, 'join', { token: ADMIN_TOKEN })).toMatchObject(problem(403, 'forbidden'));
    expect((await send(state, 'join', white)).body.state.seats).toMatchObject({ black: null, white: { id: white.id } });
  });

  it('draws each game its own chance', async () => {
    const rules = { 'starting-player': { seat: 'random' } };
    const games = await Promise.all(Array.from({ length: 30 }, () => server.game(seats, { rules })));
    expect(new Set(games.map(({ turn }) => turn))).toEqual(new Set(['black', 'white']));
  });

  it.each([
    [400, 'invalid-request', { rules: [] }],
    [400, 'invalid-request', { rules: { 'start-position': { board: ['.'.repeat(65_536)] } } }],
    [400, 'invalid-request', { reserved: { white: 7 } }],
    [400, 'invalid-request', { name: 'x'.repeat(81), variant: 'nothing' }],
    [404, 'not-found', { variant: 'standrad' }],
    [404, 'not-found', { reserved: { white: randomUUID() }, seat: 'red' }],
    [404, 'not-found', { reserved: { white: 'Bo' } }],
    [422, 'option-not-allowed', { rules: { 'empties-to-winner': {}, 'board-size': {} } }],
    [422, 'invalid-variant', { name: 'never stored', rules: { 'board-size': { rows: 3, columns: 8 } } }],
    [422, 'unknown-seat', { seat: 'constructor' }],
  ])('refuses with %d %s, and stores nothing (%#)', async (status, code, body) => {
    const stored = async () => [await head(), (await server.database.pool.query('TABLE game_labels')).rowCount];
    const before = await stored();
    expect(await create(body)).toMatchObject(problem(status, code));
    expect(await stored()).toEqual(before);
  });

  it('gives no seat to an admin, and no game to an analyst', async () => {
    expect(await create({ seat: 'black' }, { token: ADMIN_TOKEN })).toMatchObject(problem(403, 'forbidden'));
    expect(await create({}, await server.key('analyst'))).toMatchObject(problem(403, 'forbidden'));
  });
});

describe('a game', () => {
  it('refuses a Join with the code that says why', async () => {
    const game = await waiting();
    expect(await send(game, 'join', white, { seat: 'black' })).toMatchObject(problem(409, 'seat-taken'));
    expect(await send(game, 'join', white, { seat: 'red' })).toMatchObject(problem(422, 'unknown-seat'));
    expect(typesOf((await send(game, 'join', black)).body)).toEqual(['PlayerJoined', 'GameStarted']);
    expect(await send(game, 'join', white)).toMatchObject(problem(409, 'game-full'));

    const { state: open } = (await create({})).body;
    await send(open, 'join', white);
    expect(await send(open, 'join', white)).toMatchObject(problem(409, 'already-seated'));
  });

  it('is abandoned when its last player leaves, and cannot be left once started', async () => {
    const game = await waiting();
    expect(await send(game, 'resign', black)).toMatchObject(problem(422, 'game-not-started'));
    const { body } = await send(game, 'leave', black);
    expect([typesOf(body), body.state.result.reason]).toEqual([['PlayerLeft', 'GameEnded'], 'abandoned']);
    expect(await send(await server.game(seats), 'leave', black)).toMatchObject(problem(422, 'game-already-started'));
  });

  it('can be resigned out of turn', async () => {
    const { body } = await send(await server.game(seats), 'resign', white);
    expect(body.state.result).toMatchObject({ outcome: 'win', reason: 'resigned', winners: ['black'] });
  });

  it('takes a pass only from a player with no move', async () => {
    const game = await server.game(seats, { rules: WHITE_IS_STUCK });
    expect(await send(game, 'pass', black)).toMatchObject(problem(422, 'pass-not-allowed'));
    const [stuck, passed, ended] = await server.play(game, seats, ['c1', 'pass', 'c3']);
    expect([stuck.legalMoves, stuck.canPass, passed.turn, ended.status]).toEqual([[], true, 'black', 'ended']);
  });

  it.each([
    ['', 'unreadable-move'],
    ['pass', 'unreadable-move'],
    ['i9', 'off-board'],
    ['d4', 'square-occupied'],
    ['a1', 'no-flips'],
  ])('refuses the move %j as %s', async (move, code) => {
    expect(await send(await server.game(seats), 'play', black, { move })).toMatchObject(problem(422, code));
  });

  it('gives the first refusal that applies, in the documented order', async () => {
    const [unstarted, game, ended] = [await waiting(), await server.game(seats), await server.game(seats)];
    await server.play(ended, seats, WIPE_OUT);
    const key = { 'idempotency-key': 'used' };
    await send(game, 'play', black, { move: 'f5' }, key);
    const [nowhere, bad] = [{ id: randomUUID() }, { move: '??', expectedVersion: 1 }];
    const before = await head();
    const answers = [
      await send(nowhere, 'play', null, {}),
      await send(nowhere, 'play', { token: ADMIN_TOKEN }, {}),
      await send(nowhere, 'play', stranger, {}),
      await send(nowhere, 'play', stranger, bad, { 'idempotency-key': 'k'.repeat(256) }),
      await send(nowhere, 'play', stranger, bad),
      await send({ id: 'nonsense' }, 'play', stranger, bad),
      await send(game, 'play', black, bad, key),
      await send(ended, 'play', stranger, bad),
      await send(ended, 'play', black, bad),
      await send(ended, 'play', black, { move: '??' }),
      await send(unstarted, 'play', black, { move: '??' }),
      await send(game, 'play', black, { move: '??' }),
      await send(game, 'play', white, { move: '??' }),
    ];
    expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
      ...['401 unauthenticated', '403 forbidden', '400 invalid-request', '400 invalid-request', '404 not-found'],
      ...['404 not-found', '409 idempotency-key-reused', '403 not-seated', '409 version-conflict', '422 game-over'],
      ...['422 game-not-started', '422 not-your-turn', '422 unreadable-move'],
    ]);
    expect(answers[8].body.currentVersion).toBe(14);
    expect(await head()).toBe(before);
  });

  it('replays without its module, but takes no command', async () => {
    const game = await server.game(seats, { variant: 'tournament' });
    const [moved] = await server.play(game, seats, ['f5']);
    const bare = await server.startNode({ catalogue: catalogueWithout('empties-to-winner') });
    const path = `/v1/games/${game.id}`;

    expect(await bare.get(path)).toEqual({ ...moved, legalMoves: null });
    expect((await bare.get(`${path}/events?include=state`)).events.at(-1).state.position).toEqual(moved.position);
    expect(await bare.get(`${path}/rules`)).toEqual(await server.get(`${path}/rules`));
    const refused = await bare.call('POST', `${path}/play`, { ...white, body: { move: 'd6' } });
    expect(refused).toMatchObject(problem(503, 'rules-unavailable'));
    expect(refused.headers['retry-after']).toBe('60');
    const created = await bare.call('POST', '/v1/games', { ...white, body: { variant: 'tournament' } });
    expect(created).toMatchObject(problem(503, 'rules-unavailable'));
    expect((await bare.game(seats)).legalMoves).toHaveLength(4);
  });
});

import { BOT_THREADS } from '../../../../libs/games/src/bots/bot-threads';
import { publish, twoPlayers, WHITE_IS_STUCK, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, seats, ended;
beforeAll(async () => {
  server = await startTestServer({ bots: { limitMs: { move: 50_000, hint: 50_000, review: 50_000 } } });
  seats = await twoPlayers(server);
  ended = await server.game(seats, { rules: { 'start-position': { board: ['XOO.', '..O.', 'XO..'] } } });
  while (ended.turn) [ended] = await server.play(ended, seats, [ended.legalMoves.at(-1) ?? 'pass']);
});
afterAll(() => server.stop());

const hint = (body, token = seats.black.token) => server.call('POST', '/v1/hints', { token, body });
const review = ({ id }, node = server) => node.call('GET', `/v1/games/${id}/review`, seats.white);

describe('a hint', () => {
  it("comes from the game type's strongest bot, for any token and for nobody else", async () => {
    const body = { moves: WIPE_OUT.slice(0, -1), seed: 7 };
    const best = { move: 'e3', evaluation: expect.any(Number), unit: 'discs', bot: { id: 'strong' }, seed: 7 };
    expect((await hint(body, (await server.key('analyst')).token)).body).toMatchObject(best);
    expect(await server.call('POST', '/v1/hints', { body })).toMatchObject(problem(401, 'unauthenticated'));
  });

  it('is exact in an ending, and is to pass where nothing else can be done', async () => {
    const rules = { ...WHITE_IS_STUCK, clock: { initialSeconds: 1 } };
    const { body } = await hint({ rules, moves: ['c1'], bot: 'mcts' }, ADMIN_TOKEN);
    expect(body).toMatchObject({ move: 'pass', evaluation: 0, unit: 'win-chance', exact: true });
  });

  it('repeats under its seed, in any game type', async () => {
    const ask = async (seed) => (await hint({ variant: 'santorini', bot: 'random', seed })).body;
    const first = await ask();
    expect(await ask(first.seed)).toEqual(first);
    expect((await server.post('/v1/preview', undefined, { variant: 'santorini' })).state.legalMoves).toContain(
      first.move,
    );
  });

  it('takes a stored game, now or at a ply, as it takes its moves', async () => {
    const game = await server.game(seats);
    const moves = WIPE_OUT.slice(0, 4);
    await server.play(game, seats, moves);
    const ask = async (body) => (await hint({ ...body, bot: 'lookahead', seed: 1 })).body;
    const [now, earlier] = [await ask({ moves }), await ask({ moves: moves.slice(0, 1) })];
    expect([await ask({ gameId: game.id }), await ask({ gameId: game.id, ply: 1 })]).toEqual([now, earlier]);
    expect(now.move).not.toBe(earlier.move);
  });

  it.each(['random', 'mcts', 'greedy', 'strong'])(
    'from %s is to pass at a ply where the server passed',
    async (bot) => {
      await publish(server, { name: bot, extends: 'standard', rules: { ...WHITE_IS_STUCK, 'auto-pass': {} } });
      const game = await server.game(seats, { variant: bot });
      await server.play(game, seats, ['c1']);
      expect((await hint({ gameId: game.id, ply: 1, bot })).body).toMatchObject({ move: 'pass' });
    },
  );

  it('says why there is none', async () => {
    const { state: waiting } = await server.post('/v1/games', ADMIN_TOKEN);
    const cases = [
      [{ bot: 'strng' }, problem(422, 'unknown-bot', { detail: expect.stringContaining('`strong`?') })],
      [{ moves: ['f5', 'f5'] }, problem(422, 'square-occupied', { ply: 2 })],
      [{ moves: WIPE_OUT }, problem(422, 'game-over')],
      [{ gameId: waiting.id }, problem(422, 'game-not-started')],
      [{ gameId: 'nothing' }, problem(404, 'not-found')],
      [{ gameId: ended.id, ply: 99 }, problem(404, 'not-found')],
      [{ gameId: ended.id, moves: [] }, problem(400, 'invalid-request')],
      [{ ply: 1 }, problem(400, 'invalid-request')],
    ];
    for (const [body, refusal] of cases) expect(await hint(body)).toMatchObject(refusal);
  });
});

describe('a review', () => {
  it('covers every ply, and is worked out once however many ask', async () => {
    const work = jest.spyOn(server.app.get(BOT_THREADS), 'review');
    const answers = [...(await Promise.all([review(ended), review(ended)])), await review(ended)];
    const { plies, discsLost, complete } = answers[0].body;
    expect(plies.map(({ ply, exact }) => [ply, exact])).toEqual(
      Array.from({ length: ended.ply }, (_, n) => [n + 1, true]),
    );
    // What the first mover could have had, less what each side gave away, is what happened.
    const { black, white } = ended.result.score;
    expect(plies[0].evaluation - discsLost.black + discsLost.white).toBe(black - white);
    expect([complete, new Set(answers.map(({ text }) => text)).size, work.mock.calls.length]).toEqual([true, 1, 1]);
  });

  it('says so if it ran out of time, and is then not kept', async () => {
    const node = await server.startNode({ bots: { limitMs: { move: 0, hint: 0, review: 0 } } });
    const work = jest.spyOn(node.app.get(BOT_THREADS), 'review');
    const game = await server.game(seats);
    await server.play(game, seats, WIPE_OUT);
    await review(game, node);
    const { plies, complete } = (await review(game, node)).body;
    expect([plies.length, complete, work.mock.calls.length]).toEqual([9, false, 2]);
  });

  it('has no ply for a game that was abandoned', async () => {
    const { state } = await server.post('/v1/games', seats.black.token, { seat: 'black' });
    await server.post(`/v1/games/${state.id}/leave`, seats.black.token);
    expect((await review(state)).body).toEqual({ plies: [], discsLost: { black: 0, white: 0 }, complete: true });
  });

  it('says why there is none', async () => {
    const santorini = await server.game({ blue: seats.black, white: seats.white }, { variant: 'santorini' });
    expect(await review(await server.game(seats))).toMatchObject(problem(422, 'game-not-ended'));
    expect(await review(santorini)).toMatchObject(problem(422, 'review-unavailable'));
    expect(await review({ id: 'nothing' })).toMatchObject(problem(404, 'not-found'));
    expect((await server.call('GET', `/v1/games/${ended.id}/review`)).status).toBe(401);
  });
});

it('describes exactly the fields that its answers have', async () => {
  const { schemas } = (await server.get('/openapi.json')).components;
  const { body } = await review(ended);
  const answers = {
    BotDescriptionDto: (await server.get('/v1/bots')).bots[0],
    HintDto: (await hint({ bot: 'random' })).body,
    ReviewDto: body,
    ReviewedPlyDto: body.plies[0],
    ClockDto: (await server.game(seats, { rules: { clock: { initialSeconds: 600 } } })).clock,
  };
  for (const [name, answer] of Object.entries(answers))
    expect([name, Object.keys(answer).sort()]).toEqual([name, schemas[name].required.toSorted()]);
});

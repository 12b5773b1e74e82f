import { createCatalogue, loadCatalogue } from '@outflank/catalogue';
import { EventStore } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { publish, twoPlayers, WIPE_OUT } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const notF5 = (id) => `[{ id: '${id}', description: 'Not f5.', holds: ({ move }) => move.name !== 'f5' }]`;
const source = pluginSource(
  moduleSource('test.throws', `strategy: () => ({ wins: (_, { square }) => square.name === 'f5' && null.oops })`),
  moduleSource('test.lies', `contract: { Play: { ensures: ${notF5('test.was-not-f5')} } }`),
  moduleSource(
    'test.bans',
    `strategy: () => ({ forbids: (_, { square }) => square.name === 'f5' }),
    contract: { Play: { requires: ${notF5('test.no-f5')} } }`,
  ),
  moduleSource('test.tells', `check: () => [{ message: 'On thread ' + require('node:worker_threads').threadId }]`),
  moduleSource(
    'test.notes',
    `strategy: (_, self) => ({ remembers: ({ seat }, { square }) => [self.remember(seat, square.name)] })`,
  ),
);
const plugin = save(pluginFolder(), 'rules.cjs', source);

let server, seats, catalogue;
beforeEach(async () => {
  catalogue = await loadCatalogue([plugin]);
  server = await startTestServer({ catalogue });
  seats = await twoPlayers(server);
});
afterEach(() => server.stop());

const using = (id) => ({ name: 'house', extends: 'standard', rules: { [id]: {} } });
const send = (node, { id }, action, body) => node.call('POST', `/v1/games/${id}/${action}`, { ...seats.black, body });

it("answers a plugin's refusal with 422 and its own code", async () => {
  expect((await server.putVariant('house', using('test.bans'))).status).toBe(201);
  const game = await server.game(seats, { variant: 'house' });
  expect(game.legalMoves).toEqual(['d3', 'c4', 'e6']);
  expect(await send(server, game, 'play', { move: 'f5' })).toMatchObject(problem(422, 'test.no-f5'));
});

it("checks a plugin's options off the thread that takes moves", async () => {
  await publish(server, { name: 'house', extends: 'standard', options: ['test.tells', 'anti'] });
  const candidates = [{ anti: {} }, { 'test.tells': {} }];
  const { results } = await server.post('/v1/option-checks', undefined, { variant: 'house', candidates });
  expect(results).toMatchObject([{ ok: true }, { problems: [{ message: expect.stringMatching(/On thread [1-9]/) }] }]);
});

it.each(['test.throws', 'test.lies'])('fails the one command that %s breaks, and stores nothing', async (module) => {
  const problems = [{ code: 'contract-violated', path: `rules.${module}`, moves: ['f5'] }];
  expect(await server.putVariant('house', using(module))).toMatchObject(problem(422, 'invalid-variant', { problems }));
  // As with a fault too rare for the check to meet.
  await publish(server, using(module));
  const [game, plain] = [await server.game(seats, { variant: 'house' }), await server.game(seats)];
  const store = server.app.get(EventStore);
  const before = await store.head();

  const [failed, beside] = await Promise.all([game, plain].map((each) => send(server, each, 'play', { move: 'f5' })));
  expect(failed).toMatchObject(problem(500, 'contract-violated', { module }));
  expect([beside.status, await store.head()]).toEqual([200, before + 1]);
  expect(await server.get(`/v1/games/${game.id}`)).toEqual(game);
  expect(await server.play(game, seats, ['d3'])).toMatchObject([{ version: 5 }]);
});

it('replays the games of a plugin that was removed, and takes no command for them', async () => {
  await publish(server, using('test.notes'));
  const start = await server.game(seats, { variant: 'house' });
  const states = [start, ...(await server.play(start, seats, WIPE_OUT))];
  const running = await server.game(seats, { variant: 'house' });
  const bare = await server.startNode({ catalogue: createCatalogue() });

  for (const [ply, state] of states.entries()) {
    const legalMoves = state.status === 'playing' ? null : [];
    expect(await bare.get(`/v1/games/${start.id}?ply=${ply}`)).toEqual({ ...state, legalMoves });
  }
  const reads = [`games/${start.id}/events`, `games/${start.id}/rules`];
  for (const path of reads) expect(await bare.get(`/v1/${path}`)).toEqual(await server.get(`/v1/${path}`));

  const refusals = [
    await send(bare, running, 'play', { move: 'f5' }),
    await send(bare, running, 'resign'),
    await bare.call('POST', '/v1/games', { ...seats.black, body: { variant: 'house' } }),
  ];
  expect(refusals).toMatchObject(Array(3).fill(problem(503, 'rules-unavailable')));
  expect(await bare.play(await bare.game(seats), seats, ['f5'])).toMatchObject([{ ply: 1 }]);
  expect(await bare.post('/v1/variants/house/retire', ADMIN_TOKEN)).toMatchObject({ retired: true });

  expect(await verifyLog(bare.database, createCatalogue())).toMatchObject({ skipped: 2, mismatches: [] });
  expect(await verifyLog(bare.database, catalogue)).toMatchObject({ games: 3, skipped: 0, mismatches: [] });
  expect(await server.play(running, seats, ['f5'])).toMatchObject([{ ply: 1 }]);
});

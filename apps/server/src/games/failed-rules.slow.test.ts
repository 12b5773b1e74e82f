import { loadCatalogue } from '@outflank/catalogue';
import { verifyLog } from '@outflank/games';
import { publish, stateWhen, twoPlayers, typesOf } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { problem, startTestServer } from '../../../../test/server';

const source = pluginSource(
  moduleSource('test.no-reply', `strategy: () => ({ wins: ({ seat }) => seat === 'white' && null.oops })`),
  moduleSource('test.hangs', `strategy: () => ({ wins: ({ seat }) => { while (seat === 'white'); return false; } })`),
  moduleSource(
    'test.no-list',
    `strategy: () => ({ forbids: ({ seat }, { square }) => seat === 'white' && square.name === 'f6' && null.oops })`,
  ),
  moduleSource(
    'test.counted',
    `strategy: () => ({ forbids: () => { process.env.TEST_HOOK_CALLS += '.'; return false; } })`,
  ),
);
const folder = pluginFolder();
const NO_RESULT = { outcome: 'void', reason: 'rules-failed', winners: [], score: null };

let server, seats, catalogue;
beforeAll(async () => {
  catalogue = await loadCatalogue([save(folder, 'rules.cjs', source)]);
  server = await startTestServer({
    catalogue,
    previewBudgetMs: 500,
    bots: { graceMs: 500, limitMs: { move: 100, hint: 500, review: 500 } },
  });
  seats = await twoPlayers(server);
  for (const name of ['no-reply', 'no-list', 'hangs', 'counted'])
    await publish(server, { name, extends: 'standard', rules: { [`test.${name}`]: {} } });
});
afterAll(() => server.stop());

const send = (who, { id }, action, body?) => server.call('POST', `/v1/games/${id}/${action}`, { ...who, body });

async function afterF5(body) {
  const game = await server.game(seats, body);
  await server.play(game, seats, ['f5']);
  return game;
}

describe('a seat whose every move throws does not lose', () => {
  it('when it tries one, and the operator is told', async () => {
    const game = await afterF5({ variant: 'no-reply' });
    expect(await send(seats.white, game, 'play', { move: 'd6' })).toMatchObject(problem(500, 'contract-violated'));
    expect((await server.get(`/v1/games/${game.id}`)).result).toEqual(NO_RESULT);
    expect(server.logs).toContainEqual(expect.stringMatching(new RegExp(`${game.id}.*no result.*test.no-reply`)));
  });

  it('when it resigns', async () => {
    const { body } = await send(seats.white, await afterF5({ variant: 'no-reply' }), 'resign');
    expect([typesOf(body), body.state.result]).toEqual([['GameEnded'], NO_RESULT]);
  });

  it('when its time runs out', async () => {
    const rules = { clock: { initialSeconds: 0.1 }, 'starting-player': { seat: 'white' } };
    await publish(server, { name: 'white-first', extends: 'no-reply', rules });
    expect((await stateWhen(server, await server.game(seats, { variant: 'white-first' }))).result).toEqual(NO_RESULT);
  });
});

describe('where every move hangs, the server goes on', () => {
  it('and ends the game at a resignation', async () => {
    expect((await send(seats.white, await afterF5({ variant: 'hangs' }), 'resign')).body.state.result).toEqual(
      NO_RESULT,
    );
  });

  it('in a preview', async () => {
    const body = { variant: 'hangs', moves: ['f5', 'd6'] };
    expect(await server.call('POST', '/v1/preview', { body })).toMatchObject(problem(500, 'contract-violated'));
  });
});

it('ends a game as soon as its moves cannot be listed', async () => {
  const { id } = await afterF5({ variant: 'no-list' });
  expect((await server.get(`/v1/games/${id}`)).result).toEqual(NO_RESULT);
  expect(await verifyLog(server.database, catalogue)).toMatchObject({ mismatches: [], skipped: 0 });
});

it("works out a position's moves once, however it is read", async () => {
  const { id } = await afterF5({ variant: 'counted' });
  const read = (path) => server.get(`/v1/games/${id}${path}`);
  process.env.TEST_HOOK_CALLS = '';
  await Promise.all(['', '', '?ply=0', '?ply=1', '?version=4', '/events?include=state'].map(read));
  expect(process.env.TEST_HOOK_CALLS).toBe('');
  await server.play({ id, turn: 'white' }, seats, ['d6']);
  expect(process.env.TEST_HOOK_CALLS).not.toBe('');
  delete process.env.TEST_HOOK_CALLS;
});

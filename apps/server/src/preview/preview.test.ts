import { EventStore } from '@outflank/event-store';
import { publish, twoPlayers, WHITE_IS_STUCK, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const ask = (body, node = server) => node.call('POST', '/v1/preview', { body });
const preview = (body) => server.post('/v1/preview', undefined, body);

it('gives the events and the state of a real game, with no ids, and stores nothing', async () => {
  const seats = await twoPlayers(server);
  const real = (await server.play(await server.game(seats), seats, WIPE_OUT)).at(-1);
  const stored = (await server.get(`/v1/games/${real.id}/events`)).events;
  const head = await server.app.get(EventStore).head();

  const { events, state } = await preview({ moves: WIPE_OUT });
  const nobody = { id: null, name: null, bot: null };
  expect(state).toEqual({ ...real, id: null, seats: { black: nobody, white: nobody } });
  const unstored = ({ command: { type }, ...event }) => ({
    ...event,
    sequence: null,
    stream: null,
    at: null,
    command: { type, actor: null },
  });
  expect(events.slice(3)).toEqual(stored.slice(3).map(unstored));
  expect(await server.app.get(EventStore).head()).toBe(head);
});

it('starts a standard game when given nothing', async () => {
  expect((await preview(undefined)).state).toMatchObject({
    variant: { name: 'standard', revision: 1 },
    status: 'playing',
  });
});

it('takes passes, and modules that are not among the options', async () => {
  const { state } = await preview({
    rules: { ...WHITE_IS_STUCK, 'empties-to-winner': {} },
    moves: ['c1', 'pass', 'c3'],
  });
  expect(state.result.score).toEqual({ black: 12, white: 0 });
});

it('plays a definition that is not published', async () => {
  const { state } = await preview({
    definition: { extends: 'tournament', rules: WHITE_IS_STUCK },
    moves: ['c1', 'pass', 'c3'],
  });
  expect([state.variant, state.result.score.black]).toEqual([{ name: null, revision: null }, 12]);
});

it('returns its seed, which gives the same draws again', async () => {
  const rules = { 'starting-player': { seat: 'random' } };
  const first = await preview({ rules });
  expect(await preview({ rules, seed: first.seed })).toEqual(first);
  const others = await Promise.all([0, 1, 2, 3, 4, 5, 6, 2 ** 32 - 1].map((seed) => preview({ rules, seed })));
  expect(new Set(others.map(({ state }) => state.turn)).size).toBe(2);
});

it.each([
  [{ moves: ['f5', 'a1'] }, 422, 'no-flips', { ply: 2 }],
  [{ moves: ['pass'] }, 422, 'pass-not-allowed', { ply: 1 }],
  [{ moves: [...WIPE_OUT, ...Array(4991).fill('a1')] }, 422, 'game-over', { ply: 10 }],
  [{ moves: Array(5001).fill('a1') }, 400, 'invalid-request', { problems: [{ path: 'moves' }] }],
  [{ moves: 'f5' }, 400, 'invalid-request', {}],
  [{ seed: 2 ** 32 }, 400, 'invalid-request', {}],
  [{ variant: 'standard', definition: {} }, 400, 'invalid-request', {}],
  [{ variant: 'nothing' }, 404, 'not-found', {}],
  [{ rules: { 'bord-size': {} } }, 422, 'invalid-variant', { problems: [{ path: 'rules.bord-size' }] }],
  [{ definition: { extend: 'standard' } }, 422, 'invalid-variant', { problems: [{ path: 'extend' }] }],
  [{ definition: { extends: 'standrad' } }, 422, 'invalid-variant', { detail: expect.stringContaining('`standard`?') }],
])('refuses what it cannot play (%#)', async (body, status, code, fields) => {
  expect(await ask(body)).toMatchObject(problem(status, code, fields));
});

describe('rules over 64 kB', () => {
  const list = (kB) => ({ 'opening-list': { lines: Array(Math.floor((kB * 1024) / 9)).fill('f5d6c3') } });
  const small = { anti: {} };
  beforeAll(() => publish(server, { name: 'long', extends: 'standard', rules: list(70) }));

  it.each([
    ['a definition', { definition: { extends: 'standard', rules: list(70) } }],
    ['rules', { rules: list(70) }],
    ['both together', { definition: { extends: 'standard', rules: list(35) }, rules: list(35) }],
    ['what a definition inherits', { definition: { extends: 'long' } }],
    ['what rules are laid over', { variant: 'long', rules: small }],
  ])('are for admins alone: %s', async (_name, body) => {
    const as = (token) => server.call('POST', '/v1/preview', { token, body });
    for (const token of [undefined, 'unknown', (await server.player()).token, (await server.key('analyst')).token])
      expect(await as(token)).toMatchObject(problem(413, 'too-large'));
    expect((await as(ADMIN_TOKEN)).status).toBe(200);
  });

  it('are for anyone once published, as are smaller ones', async () => {
    expect([(await ask({ variant: 'long' })).status, (await ask({ rules: list(63) })).status]).toEqual([200, 200]);
  });
});

it('stops at its work budget', async () => {
  const frugal = await server.startNode({ previewBudgetMs: 0 });
  expect(await ask({ moves: WIPE_OUT }, frugal)).toMatchObject(problem(413, 'too-large', { ply: 1 }));
});

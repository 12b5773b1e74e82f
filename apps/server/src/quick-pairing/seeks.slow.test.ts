import { createCatalogue } from '@outflank/catalogue';
import { EventStore } from '@outflank/event-store';
import { ArrangedGames, verifyLog } from '@outflank/games';
import { gamesInLog, publish, stateWhen } from '../../../../test/games';
import { playerWithLogin } from '../../../../test/logins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, nodes;
beforeAll(async () => {
  server = await startTestServer();
  nodes = [server, await server.startNode()];
});
afterEach(() => server.database.pool.query('DELETE FROM seeks'));
afterAll(() => server.stop());

const players = (count) => Promise.all(Array.from({ length: count }, (_, i) => server.player(`Player ${i}`)));
const ask = ({ token }, body = {}, node = server) => node.call('POST', '/v1/seeks', { token, body });
const seek = async (...given: Parameters<typeof ask>) => (await ask(...given)).body;
const renew = async ({ token }) => (await nodes[1].call('PUT', '/v1/seeks/me', { token })).body;
const cancel = async ({ token }) => (await nodes[1].call('DELETE', '/v1/seeks/me', { token })).body;
const pools = async (token?) => (await server.get('/v1/seeks', token)).pools;
const seated = ({ seats }) => Object.values<{ id: string }>(seats).map(({ id }) => id);
const age = (seconds) =>
  server.database.pool.query(`UPDATE seeks SET renewed_at = renewed_at - $1 * interval '1 s'`, [seconds]);

it.each([
  ['standard', 40, 20],
  ['three-players', 9, 3],
  ['santorini-teams', 8, 2],
])('seats each caller once when all press twice at once on two nodes: %s', async (variant, count, games) => {
  const [all, before] = [await players(count), await gamesInLog(server)];
  const presses = await Promise.all(
    all.map((player) => Promise.all(nodes.map((node) => ask(player, { variant }, node)))),
  );
  const states = await Promise.all(all.map(async (player) => (await renew(player)).state));
  for (const [i, state] of states.entries()) {
    expect(state).toMatchObject({ status: 'playing', variant: { name: variant }, rated: false });
    expect(seated(state).filter((id) => id === all[i].id)).toHaveLength(1);
    for (const { status, body } of presses[i]) expect([status, body.state?.id ?? state.id]).toEqual([200, state.id]);
  }
  expect(new Set(states.map(({ id }) => id)).size).toBe(games);
  expect((await gamesInLog(server)).begun - before.begun).toBe(games);
});

it('pairs only those who want the same variant, clock and rating', async () => {
  const [plain, timed, mini, late] = await players(4);
  const [ada, bo] = [await playerWithLogin(server), await playerWithLogin(server)];
  const clock = { initialSeconds: 300, incrementSeconds: 0 };
  await seek(plain);
  await seek(timed, { clock });
  await seek(mini, { variant: 'mini' });
  await seek(ada, { rated: true });
  expect(await pools(plain.token)).toEqual([
    { variant: 'standard', clock, rated: false, waiting: 1 },
    { variant: 'mini', clock: null, rated: false, waiting: 1 },
    { variant: 'standard', clock: null, rated: true, waiting: 1 },
  ]);
  const { state } = await seek(late, { clock: { initialSeconds: 300 } });
  expect(seated(state).sort()).toEqual([timed.id, late.id].sort());
  expect(state.clock.firstMoveMs).toEqual({ black: 90_000, white: 90_000 });
  expect((await seek(bo, { rated: true })).state).toMatchObject({ rated: true, status: 'playing' });
});

it("pairs those who name a variant's own clock with those who do not, and takes a pool as it is listed", async () => {
  const clock = { initialSeconds: 180 };
  await publish(server, { name: 'blitz', extends: 'standard', rules: { clock }, options: ['clock'] });
  const [ada, bo] = await players(2);
  await seek(ada, { variant: 'blitz', clock });
  const pool = { variant: 'blitz', clock: null, rated: false };
  expect(await pools()).toEqual([{ ...pool, waiting: 1 }]);
  expect((await seek(bo, pool)).state.clock.remainingMs).toEqual({ black: 180_000, white: 180_000 });
});

it('refuses a seek that could give no game', async () => {
  const [guest] = await players(1);
  expect(await ask(guest, { rated: true })).toMatchObject(problem(403, 'login-required'));
  expect(await ask(guest, { variant: 'nothing' })).toMatchObject(problem(404, 'not-found'));
  expect(await ask(guest, { clock: { initialSeconds: -1 } })).toMatchObject(problem(422, 'invalid-variant'));
  expect(await pools()).toEqual([]);
});

it('gives a cancel and a pairing one winner', async () => {
  for (let round = 0; round < 10; round++) {
    const [first, second] = await players(2);
    await seek(first);
    const [cancelled, sought] = await Promise.all([cancel(first), seek(second)]);
    expect(['none waiting', 'paired paired']).toContain(`${cancelled.status} ${sought.status}`);
    expect(cancelled.state?.id).toBe(sought.state?.id);
    expect((await renew(first)).status).toBe(cancelled.status);
    await cancel(second);
  }
});

it('gives the same game again until it is over', async () => {
  const [ada, bo] = await players(2);
  await seek(ada);
  const { id } = (await seek(bo)).state;
  expect((await seek(ada, { variant: 'mini' })).state.id).toBe(id);
  await server.post(`/v1/games/${id}/resign`, ada.token);
  expect((await seek(ada)).status).toBe('waiting');
  expect((await seek(bo)).state.id).not.toBe(id);
});

it('keeps a seek that is renewed once a minute, and passes over one that is not', async () => {
  const [gone, slow, late] = await players(3);
  await seek(gone);
  await age(80);
  expect(await pools()).toEqual([]);
  expect((await seek(slow)).status).toBe('waiting');
  await age(61);
  await renew(slow);
  await age(61);
  expect(seated((await seek(late)).state).sort()).toEqual([slow.id, late.id].sort());
});

it('pairs nobody with an erased player', async () => {
  const [erased, ada] = await players(2);
  await seek(erased);
  await server.call('DELETE', '/v1/players/me', { token: erased.token });
  expect((await server.database.pool.query('SELECT FROM seeks')).rowCount).toBe(0);
  expect((await seek(ada)).status).toBe('waiting');
});

it('finishes on another node the game of a node that failed after pairing', async () => {
  const [ada, bo] = await players(2);
  await seek(ada);
  const create = jest.spyOn(server.app.get(ArrangedGames), 'create').mockRejectedValueOnce(new Error('Crashed.'));
  expect((await ask(bo)).status).toBe(500);
  create.mockRestore();
  const { state } = await renew(ada);
  expect(state.status).toBe('playing');
  expect((await seek(bo)).state.id).toBe(state.id);
});

it('calls off a half-seated game that nobody comes back to', async () => {
  const [ada, bo] = await players(2);
  await seek(ada);
  const store = server.app.get(EventStore);
  const real = store.append.bind(store);
  const append = jest
    .spyOn(store, 'append')
    .mockImplementation((command) =>
      command.expectedVersion < 2 ? real(command) : Promise.reject(new Error('Crashed.')),
    );
  expect((await ask(bo)).status).toBe(500);
  const id = append.mock.calls[0][0].stream.replace('game/', '');
  append.mockRestore();
  await age(3600);
  await server.startNode();
  expect((await stateWhen(server, { id })).result).toMatchObject({ outcome: 'void', reason: 'abandoned' });
  expect((await renew(ada)).status).toBe('none');
});

it('keeps a pool through a new revision, and ends it with the variant', async () => {
  const [ada, bo, cy] = await players(3);
  await publish(server, { name: 'changing', extends: 'three-players' });
  for (const player of [ada, bo]) await seek(player, { variant: 'changing' });
  await publish(server, { name: 'changing', extends: 'standard' });
  expect((await renew(ada)).state).toMatchObject({ status: 'playing', variant: { revision: 2 } });

  await seek(cy, { variant: 'changing' });
  await server.post('/v1/variants/changing/retire', ADMIN_TOKEN);
  expect(await renew(cy)).toMatchObject({ code: 'variant-retired' });
  expect(await pools()).toEqual([]);
});

it('leaves a log that verifies', async () => {
  expect((await verifyLog(server.database, createCatalogue())).mismatches).toEqual([]);
});

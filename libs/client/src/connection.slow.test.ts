import { startTestServer } from '../../../test/server';
import { startProxy } from '../test/proxy';
import { OutflankClient, OutflankError } from '.';

const problem = (status, code, headers = {}) => ({ status, headers, body: JSON.stringify({ code, detail: 'Later.' }) });

let server, proxy, client, game;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());
beforeEach(async () => {
  const ada = await server.player();
  game = await server.game({ black: ada, white: ada });
  proxy = await startProxy(server.url);
  client = new OutflankClient({ url: `${proxy.url}/v1/`, token: ada.token, retry: { firstDelayMs: 2 } });
});
afterEach(() => proxy.close());

it.each([
  ['before the commit', ['cut-before']],
  ['after the commit', ['cut-after']],
  ['in the middle of the answer', [40]],
  ['in every way in turn', ['cut-before', { status: 502 }, 'cut-after', problem(503, 'unavailable'), 40]],
])('makes a move once when the connection is cut %s', async (_, faults) => {
  proxy.faults.push(...faults);
  const { events, state } = await client.games.play(game.id, 'f5');
  expect(events).toMatchObject([{ type: 'DiscPlaced', version: game.version + 1 }]);
  expect(await server.get(`/v1/games/${game.id}`)).toEqual(state);
  expect(proxy.seen.map(({ key }) => key)).toEqual(Array(faults.length + 1).fill(proxy.seen[0].key));
});

it('gives every command a key of its own, and each takes effect once', async () => {
  const cut = (command) => (proxy.faults.push('cut-after'), command());
  const { games } = client;
  const { id } = (await cut(() => games.create({ seat: 'black' }))).state;
  await cut(() => games.join(id, { seat: 'white' }));
  await cut(() => games.play(id, 'f5'));
  const fork = (await cut(() => games.fork(id, { ply: 1, seat: 'white' }))).state;
  await cut(() => games.leave(fork.id));
  expect((await cut(() => games.resign(id))).state).toMatchObject({ version: 7, result: { winners: ['black'] } });
  const stuck = (await cut(() => games.create({ seat: 'black', rules: { 'start-position': { board: ['OX.'] } } })))
    .state;
  await cut(() => games.seatBot(stuck.id, { bot: 'random' }));
  expect((await cut(() => games.pass(stuck.id))).events).toMatchObject([{ type: 'TurnPassed' }]);
  expect(new Set(proxy.seen.map(({ key }) => key)).size).toBe(9);
  expect(proxy.seen).toHaveLength(18);
});

it("repeats a command under the caller's own key", async () => {
  const first = await client.games.play(game.id, 'f5', { idempotencyKey: 'mine' });
  expect(await client.games.play(game.id, 'f5', { idempotencyKey: 'mine' })).toEqual(first);
});

it('tries again when an answer does not come', async () => {
  proxy.faults.push('hang-before', 'go-silent');
  const { state } = await client.with({ timeoutMs: 1000 }).games.play(game.id, 'f5');
  expect(state.ply).toBe(1);
});

it('sends a silent command again by default, with the same key', async () => {
  proxy.faults.push('go-silent');
  const { state } = await client.games.play(game.id, 'f5');
  expect([state.ply, proxy.seen.length, proxy.seen[1].key]).toEqual([1, 2, proxy.seen[0].key]);
});

it('throws at once an error whose code the policy excepts', async () => {
  proxy.faults.push(problem(503, 'rules-unavailable'));
  const { games } = client.with({ retry: { exceptCodes: ['rules-unavailable'] } });
  await expect(games.play(game.id, 'f5')).rejects.toMatchObject({ code: 'rules-unavailable' });
});

it('throws a refusal at once, with its fields', async () => {
  const error = await client.games.play(game.id, 'f5', { expectedVersion: 1 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OutflankError);
  expect(error).toMatchObject({ status: 409, code: 'version-conflict', problem: { currentVersion: game.version } });
  expect(error.detail).toBe(error.problem.detail);
  expect(proxy.seen).toHaveLength(1);
});

it('waits out Retry-After, and gives up at once where it is longer than `retry.forMs`', async () => {
  proxy.faults.push(problem(429, 'rate-limited', { 'retry-after': '1' }));
  await client.games.get(game.id);
  expect(proxy.seen[1].at - proxy.seen[0].at).toBeGreaterThan(990);
  proxy.faults.push(problem(503, 'unavailable', { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() }));
  await expect(client.games.get(game.id)).rejects.toMatchObject({ status: 503, code: 'unavailable' });
});

it('keeps the rest of a retry policy when a part of it is changed', async () => {
  proxy.faults.push('cut-before');
  const withoutRetries = client.with({ retry: { forMs: 0 } }).with({ retry: { firstDelayMs: 1 } });
  await expect(withoutRetries.games.get(game.id)).rejects.toMatchObject({ code: 'unreachable' });
});

it('never registers a player twice', async () => {
  proxy.faults.push(problem(429, 'rate-limited'), 'cut-after');
  await expect(client.players.register('Bo')).rejects.toMatchObject({ status: 0, code: 'unreachable' });
  expect(proxy.seen).toHaveLength(2);
});

it.each([
  ['a page', { status: 200, body: '<html>' }],
  ['other JSON', { status: 200, body: '{}' }],
  ['a redirect', { status: 307, headers: { location: '/elsewhere' } }],
])('does not take %s for an answer of Outflank', async (_, fault) => {
  proxy.faults.push(fault);
  await expect(client.games.get(game.id)).rejects.toMatchObject({ status: fault.status, code: 'unexpected-answer' });
  expect(proxy.seen).toHaveLength(1);
});

it('gives up in the end, and stops on an abort', async () => {
  proxy.faults.push(...Array(1000).fill('cut-before'));
  await expect(client.with({ retry: { forMs: 50 } }).games.get(game.id)).rejects.toMatchObject({ code: 'unreachable' });
  const signal = AbortSignal.timeout(50);
  const call = client.with({ signal, retry: { firstDelayMs: 1e6, longestDelayMs: 1e6, forMs: Infinity } }).players.me();
  expect(await call.catch((reason) => reason)).toBe(signal.reason);
});

it('refuses an address or a token that could never work', () => {
  expect(() => new OutflankClient({ url: 'localhost:3000' })).toThrow('`url` must be');
  expect(() => client.with({ token: 'two\nlines' })).toThrow('`token` must be');
});

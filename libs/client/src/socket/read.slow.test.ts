import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { WebSocket } from 'ws';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN, FROM_SOURCE } from '../../../../test/server';
import { all, reading, setUp } from '../../test/set-up';

const bench = setUp();
const { send, stored } = bench;
const follow = (client = bench.client, more = {}, id = bench.game.id) =>
  reading((options) => client.games.follow(id, { ...options, ...more }));

const LARGE = { rules: { 'board-size': { rows: 16, columns: 16 } } };
const moveOn = ({ id, canPass, legalMoves, ply }) =>
  canPass ? send('pass', {}, id) : send('play', { move: legalMoves[ply % legalMoves.length] }, id);

describe.each(['socket', 'http'])('over %s', (transport) => {
  it('gives what `include` asks for', async () => {
    await send('play', { move: 'f5' });
    await send('resign');
    const { games } = bench.client.with({ transport });
    const events = await stored();
    expect(await all(games.follow(bench.game.id))).toStrictEqual(events);
    expect(await all(games.follow(bench.game.id, { include: 'events' }))).toEqual(
      events.map((event) => ({ ...event, state: undefined })),
    );
    expect(await all(games.follow(bench.game.id, { include: 'legalMoves' }))).toEqual(
      events.map(({ state, ...event }) => ({
        ...event,
        turn: state?.turn,
        legalMoves: state?.legalMoves,
        canPass: state?.canPass,
      })),
    );
    expect(bench.proxy[transport === 'http' ? 'tunnels' : 'seen']).toEqual([]);
  });

  it('ends at once past the end, and throws a refusal', async () => {
    const { games } = bench.client.with({ transport });
    const { state } = await send('resign');
    expect(await all(games.follow(state.id, { after: state.version }))).toEqual([]);
    await expect(all(games.follow('nothing'))).rejects.toMatchObject({ status: 404, code: 'not-found' });
  });

  it('follows with a bad token, while a command is refused', async () => {
    const client = bench.client.with({ transport, token: 'no-such-token' });
    const { log, done } = follow(client);
    await until(() => log.length);
    await expect(client.games.play(bench.game.id, 'f5')).rejects.toMatchObject({ status: 401 });
    await send('resign');
    expect([await done, log]).toEqual([await stored(), [transport]]);
  });
});

it('shares one socket among copies, names the first game, and closes it after the last', async () => {
  const other = await bench.newGame();
  const leaving = new AbortController();
  const [first, second] = [follow(bench.client.with({ signal: leaving.signal })), follow(undefined, {}, other.id)];
  await until(() => first.items.length && second.items.length);
  leaving.abort('enough');
  await expect(first.done).rejects.toBe('enough');
  await send('resign', {}, other.id);
  expect(await second.done).toEqual(await stored(other.id));
  await until(() => !bench.proxy.tunnels[0].isOpen);
  expect(bench.proxy.tunnels.map(({ path }) => path)).toEqual([`/v1/socket?game=${bench.game.id}`]);
});

it('stays on HTTP with a `fetch` of its own, unless `transport` is given', async () => {
  await send('resign');
  const client = bench.client.with({ fetch: (request) => fetch(request) });
  const readers = [follow(client), follow(client.with({ transport: 'auto' }))];
  await Promise.all(readers.map(({ done }) => done));
  expect(readers.map(({ log }) => log)).toEqual([['http'], ['socket']]);
});

it.each([
  ['cut', (tunnel) => tunnel.cut(), {}],
  ['silent', (tunnel) => (tunnel.isMuted.toClient = true), { silenceMs: 1500 }],
])('resumes on a new socket when one is %s', async (_, harm, options) => {
  const { items, log, done } = follow(undefined, options);
  await until(() => items.length === bench.game.version);
  harm(bench.proxy.tunnels[0]);
  await send('play', { move: 'f5' });
  await send('resign');
  expect([await done, log]).toEqual([await stored(), ['socket', 'unreachable', 'back', 'socket']]);
});

it.each([403, 404, 429, 503, 'strip', 'hang', 'mute', 'one-way'])('falls back with no outage at %s', async (fault) => {
  bench.proxy.upgradeFault = fault;
  await send('resign');
  for (const { done, log } of [follow(), follow()]) expect([await done, log]).toEqual([await stored(), ['http']]);
  await follow().done;
  expect(bench.proxy.tunnels).toHaveLength(1);
});

it('falls back when the node is full', async () => {
  bench.proxy.target = (await bench.server.startNode({ sockets: { maxSockets: 0 } })).url;
  await send('resign');
  const { done, log } = follow();
  expect([await done, log]).toEqual([await stored(), ['http']]);
});

it('moves from the socket to SSE and back, with nothing missed or repeated', async () => {
  bench.game = await bench.newGame(LARGE);
  const { items, log, done } = follow();
  await until(() => items.length);
  bench.proxy.upgradeFault = 502;
  bench.proxy.tunnels[0].cut();
  let { state } = await moveOn(bench.game);
  await until(() => log.includes('http'));
  bench.proxy.upgradeFault = null;
  // The game goes on all through the move.
  while (log.at(-1) !== 'socket') {
    ({ state } = await moveOn(state));
    await sleep(100);
  }
  await until(() => bench.proxy.open === 0);
  await send('resign');
  expect(await done).toEqual(await stored());
  expect(log).toEqual(['socket', 'unreachable', 'back', 'http', 'socket']);
});

it('is on the socket again after a restart', async () => {
  const node = await bench.server.startNode();
  bench.proxy.target = node.url;
  const { items, log, done } = follow();
  await until(() => items.length);
  await node.close();
  await until(() => bench.proxy.seen.length > 1);
  await send('play', { move: 'f5' });
  bench.proxy.target = bench.server.url;
  await until(() => log.length > 1 && log.at(-1) === 'socket');
  await send('resign');
  expect(await done).toEqual(await stored());
  expect(log.filter((entry) => !['socket', 'http'].includes(entry))).toEqual(['unreachable', 'back']);
});

it('reports an outage, and never falls back, with `transport: socket`', async () => {
  bench.proxy.upgradeFault = 403;
  const { log, done } = follow(bench.client.with({ transport: 'socket' }));
  await until(() => log.length);
  bench.proxy.upgradeFault = null;
  await send('resign');
  expect([await done, log, bench.proxy.seen]).toEqual([await stored(), ['unreachable', 'back', 'socket'], []]);
});

it.each([
  ['revoked', 401, ({ token }) => bench.client.with({ token }).accounts.signOut()],
  ['suspended', 403, ({ id }) => bench.client.with({ token: ADMIN_TOKEN }).players.suspend(id)],
])('follows on with no outage when its token is %s', async (_, status, end) => {
  const other = await bench.server.player('Bo');
  const client = bench.client.with({ token: other.token });
  const { log, done } = follow(client);
  await until(() => log.length);
  await end(other);
  await until(() => log.length > 1);
  await expect(client.games.create()).rejects.toMatchObject({ status });
  await send('resign');
  expect([await done, log]).toEqual([await stored(), ['socket', 'socket']]);
});

it('lets a reader be slow, beside one that is not', async () => {
  const game = await bench.newGame(LARGE);
  const sent = jest.spyOn(WebSocket.prototype, 'send');
  const log = [];
  const slow = bench.client.games.follow(game.id, { onConnect: (kind) => log.push(kind) });
  const { value: first } = await slow.next();
  const quick = follow(undefined, {}, game.id);
  for (let size = 0, answer = { state: game }; size < 280_000; size += JSON.stringify(answer).length)
    answer = await moveOn(answer.state);
  await bench.server.post(`/v1/games/${game.id}/void`, ADMIN_TOKEN, {});
  const events = await quick.done;
  expect([first, ...(await all(slow))]).toEqual(events);
  expect([events.map(({ version }) => version - 1), log]).toEqual([[...events.keys()], ['socket']]);
  const follows = sent.mock.calls.filter(([text]) => String(text).startsWith('{"type":"follow"'));
  sent.mockRestore();
  expect(follows).toHaveLength(3);
});

it.each([null, 'mute'])('lets a program exit by itself, with the fault %s', async (fault) => {
  bench.proxy.upgradeFault = fault;
  const program = `
    const { OutflankClient } = require(${JSON.stringify(require.resolve('..'))});
    const { games } = new OutflankClient({ url: process.argv[1] });
    (async () => { for await (const { type } of games.follow(process.argv[2])) return console.log(type); })();`;
  const args = [...FROM_SOURCE.execArgv, '-e', program, bench.proxy.url, bench.game.id];
  expect((await promisify(execFile)(process.execPath, args)).stdout).toBe('GameCreated\n');
});

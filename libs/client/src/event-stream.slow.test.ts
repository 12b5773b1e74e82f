import { setTimeout as sleep } from 'node:timers/promises';
import { startTestServer } from '../../../test/server';
import { all } from '../test/set-up';
import { startProxy } from '../test/proxy';
import { OutflankClient } from '.';

let server, proxy, client, game, seats;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());
beforeEach(async () => {
  const ada = await server.player('Åda 🙂');
  seats = { black: ada, white: ada };
  game = await server.game(seats);
  await server.play(game, seats, ['f5', 'd6', 'c3']);
  proxy = await startProxy(server.url);
  client = new OutflankClient({ url: proxy.url, transport: 'http', retry: { firstDelayMs: 2, longestDelayMs: 50 } });
});
afterEach(() => proxy.close());

const resign = () => server.post(`/v1/games/${game.id}/resign`, seats.black.token);
const stored = async () => (await server.get(`/v1/games/${game.id}/events?include=state`)).events;

it('gives each event once, wherever the stream is cut', async () => {
  await resign();
  proxy.faults.push('cut-before', 'cut-after', 5, 300, 900, { status: 503 }, 1500, 1300, 2100);
  expect(await all(client.games.follow(game.id))).toEqual(await stored());
  expect(proxy.faults).toEqual([]);
  expect(new Set(proxy.seen.map(({ path }) => path)).size).toBeGreaterThan(3);
});

it('goes on through a restart, and reports the outage once', async () => {
  const node = await server.startNode();
  proxy.target = node.url;
  const outages = [];
  const events = client.games.follow(game.id, { after: 6, onOutage: (error) => outages.push(error?.code ?? null) });
  const { value: first } = await events.next();
  const rest = all(events);
  proxy.faults = Array(10_000).fill('cut-before');
  await node.close();
  await server.play({ ...game, turn: 'white' }, seats, ['d3']);
  await resign();
  Object.assign(proxy, { target: server.url, faults: [] });
  expect([first, ...(await rest)]).toEqual((await stored()).slice(6));
  expect(outages).toEqual(['unreachable', null]);
});

it('replaces a connection that has gone silent', async () => {
  await resign();
  proxy.faults.push('hang-before', 'go-silent');
  expect(await all(client.games.follow(game.id, { silenceMs: 1000 }))).toEqual(await stored());
});

it('times a silence by the heartbeat that the stream states', async () => {
  const headers = { 'content-type': 'text/event-stream', 'outflank-heartbeat-ms': '1' };
  const silent = [new Response(new ReadableStream(), { headers })];
  const outages = [];
  await resign();
  const { games } = client.with({ fetch: async (request) => silent.shift() ?? fetch(request) });
  const onOutage = (error) => outages.push(error?.detail ?? null);
  expect(await all(games.follow(game.id, { onOutage }))).toEqual(await stored());
  expect(outages).toEqual([expect.stringContaining('2.501 s went by'), null]);
});

it('takes neither heartbeats nor a slow reader for silence', async () => {
  const node = await server.startNode({ streams: { heartbeatMs: 50 } });
  proxy.target = node.url;
  const events = client.games.follow(game.id, { after: 6, silenceMs: 1500 });
  await events.next();
  await sleep(1700);
  const rest = all(events);
  await sleep(1700);
  await resign();
  expect(await rest).toHaveLength(2);
  expect(proxy.seen).toHaveLength(1);
});

it('ends at once past the end, and throws a refusal', async () => {
  const { state } = await resign();
  expect(await all(client.games.follow(game.id, { after: state.version }))).toEqual([]);
  await expect(all(client.games.follow('nothing'))).rejects.toMatchObject({ status: 404, code: 'not-found' });
});

it('closes its connection on a break, and on an abort', async () => {
  for await (const event of client.games.follow(game.id)) if (event.version === 2) break;
  const stop = new AbortController();
  const events = client.with({ signal: stop.signal }).games.follow(game.id, { after: 6 });
  await events.next();
  const waiting = events.next();
  stop.abort('enough');
  await expect(waiting).rejects.toBe('enough');
  while (proxy.open > 0) await sleep(10);
  expect(proxy.seen).toHaveLength(2);
});

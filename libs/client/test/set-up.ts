import { startTestServer } from '../../../test/server';
import { OutflankClient } from '../src';
import { startProxy } from './proxy';

/** A server, and for each test a proxy, a client behind it and a game in which that client's player has both seats. */
export function setUp() {
  let leaving: AbortController;
  const bench = {
    server: null,
    proxy: null,
    client: null,
    player: null,
    game: null,
    newGame: (body?: object) => bench.server.game({ black: bench.player, white: bench.player }, body),
    /** These go past the proxy. */
    send: (action: string, body?: object, id = bench.game.id) =>
      bench.server.post(`/v1/games/${id}/${action}`, bench.player.token, body),
    stored: async (id = bench.game.id) => (await bench.server.get(`/v1/games/${id}/events?include=state`)).events,
  };
  beforeAll(async () => (bench.server = await startTestServer()));
  afterAll(() => bench.server.stop());
  beforeEach(async () => {
    leaving = new AbortController();
    bench.player = await bench.server.player('Åda 🙂');
    bench.game = await bench.newGame();
    bench.proxy = await startProxy(bench.server.url);
    const retry = { firstDelayMs: 2, longestDelayMs: 50 };
    bench.client = new OutflankClient({
      url: bench.proxy.url,
      token: bench.player.token,
      signal: leaving.signal,
      retry,
    });
  });
  afterEach(() => (leaving.abort(), bench.proxy.close()));
  return bench;
}

export async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

/** Reads a follow or a watch in the background. `log` has each connection's kind, and each outage and its end. */
export function reading(start) {
  const [items, log] = [[], []];
  const options = { onConnect: (kind) => log.push(kind), onOutage: (error) => log.push(error?.code ?? 'back') };
  const done = (async () => {
    for await (const item of start(options)) items.push(item);
    return items;
  })();
  done.catch(() => undefined);
  return { items, log, done };
}

import { until } from '../../../test/games';
import { ADMIN_TOKEN } from '../../../test/server';
import { all, reading, setUp } from '../test/set-up';

const bench = setUp();

describe.each(['socket', 'http'])('over %s', (transport) => {
  it("gives a player's games, and each change through an outage", async () => {
    const { games } = bench.client.with({ transport });
    const { items, log } = reading((options) => games.watch({ player: bench.player.id }, options));
    await until(() => items.at(-1)?.games.length === 1);
    bench.proxy.faults.push('cut-before');
    bench.proxy.tunnels[0]?.cut();
    await until(() => log.includes('back'));
    await bench.send('resign');
    await until(() => items.at(-1).games[0].status === 'ended');
    const lists = items.map((page) => JSON.stringify(page.games));
    expect([lists, log]).toEqual([[...new Set(lists)], [transport, 'unreachable', 'back', transport]]);
    expect(bench.proxy[transport === 'http' ? 'tunnels' : 'seen']).toEqual([]);
  });

  it('gives what each route does', async () => {
    const { games, tournaments, seeks } = bench.client.with({ transport });
    const { id } = await bench.client
      .with({ token: ADMIN_TOKEN })
      .tournaments.create({ name: 'Cup', variant: 'standard', system: 'round-robin' });
    await bench.send('resign');
    const first = async (watch) => (await watch.next()).value;
    expect(await first(tournaments.watch(id))).toEqual(await tournaments.get(id));
    expect(await first(seeks.watchPools())).toEqual(await seeks.pools());
    expect(await first(games.watchRematch(bench.game.id))).toEqual(await games.getRematch(bench.game.id));
    const { items } = reading(() => tournaments.watchList({ limit: 1 }));
    await until(() => items.at(-1)?.tournaments[0]?.id === id);
  });

  it('leaves out a null, as a follow does', async () => {
    const { games } = bench.client.with({ transport });
    expect((await games.watch({ after: null }).next()).value).toHaveProperty('games');
    expect((await games.follow(bench.game.id, { after: null, everyState: null }).next()).value.version).toBe(1);
  });

  it('throws a refusal', async () => {
    const client = bench.client.with({ transport });
    await expect(all(client.tournaments.watch(bench.game.id))).rejects.toMatchObject({ status: 404 });
    await expect(all(client.games.watch({ limit: -1 }))).rejects.toMatchObject({ status: 400 });
  });
});

it('gives a slow reader only the newest', async () => {
  const watch = () => bench.client.games.watch({ player: bench.player.id });
  const [slow, quick] = [watch(), reading(watch)];
  await slow.next();
  for (const count of [2, 3, 4]) {
    await bench.newGame();
    await until(() => quick.items.at(-1)?.games.length === count);
  }
  // Its answer comes after the updates that were sent before it.
  await bench.client.games.claim(bench.game.id).catch(() => undefined);
  expect((await slow.next()).value.games).toHaveLength(4);
});

it('polls where the socket is refused, until it is let through', async () => {
  bench.proxy.upgradeFault = 403;
  const { items, log } = reading((options) => bench.client.seeks.watchPools(options));
  await until(() => items.length);
  bench.proxy.upgradeFault = null;
  await until(() => log.length > 1);
  expect([items, log]).toEqual([[{ pools: [] }], ['http', 'socket']]);
});

it('gives what the route does to a bad token', async () => {
  const { games } = bench.client.with({ token: 'no-such-token' });
  const outcome = (promise) =>
    promise.then(
      () => 'answered',
      ({ code }) => code,
    );
  expect(await outcome(games.watch().next())).toBe(await outcome(games.page()));
});

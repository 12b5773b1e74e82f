import { RATE_LIMITS, RATES } from '../../../../apps/server/src/rate-limits/rates';
import { until } from '../../../../test/games';
import { ADMIN_TOKEN } from '../../../../test/server';
import { reading, setUp } from '../../test/set-up';

const bench = setUp();

/** Holds the socket open by following the game. */
async function openSocket() {
  const { items } = reading(() => bench.client.games.follow(bench.game.id));
  await until(() => items.length);
  return bench.proxy.tunnels[0];
}

it('uses HTTP until something opens the socket', async () => {
  await bench.client.games.play(bench.game.id, 'f5');
  expect([bench.proxy.seen.length, bench.proxy.tunnels.length]).toEqual([1, 0]);
  await openSocket();
  const answer = await bench.client.games.play(bench.game.id, 'd6', { idempotencyKey: 'mine' });
  expect(bench.proxy.seen).toHaveLength(1);
  const { games } = bench.client.with({ transport: 'http' });
  expect(await games.play(bench.game.id, 'd6', { idempotencyKey: 'mine' })).toEqual(answer);
});

it('sends a key that a header would alter or refuse only by HTTP', async () => {
  const play = (transport, idempotencyKey) =>
    bench.client.with({ transport }).games.play(bench.game.id, 'f5', { idempotencyKey });
  await expect(play('socket', 'ключ')).rejects.toThrow(/ByteString/);
  expect(await play('socket', ' padded ')).toEqual(await play('http', ' padded '));
});

it('sends every command of a game by the socket', async () => {
  const { games } = bench.client.with({ transport: 'socket' });
  const admin = bench.client.with({ transport: 'socket', token: ADMIN_TOKEN }).games;
  const last = async (answer) => (await answer).events.at(-1).type;
  const { id } = (await games.create({ seat: 'black' })).state;
  expect(await last(games.join(id, { seat: 'white' }))).toBe('GameStarted');
  expect(await last(games.play(id, 'f5'))).toBe('DiscPlaced');
  await expect(games.claim(id)).rejects.toMatchObject({ status: 422 });
  const fork = (await games.fork(id, { ply: 1, seat: 'white' })).state;
  expect((await games.leave(fork.id)).events[0].command.type).toBe('Leave');
  expect(await last(games.resign(id))).toBe('GameEnded');
  expect((await games.rematch(id)).state.id).not.toBe(id);
  const stuck = (await games.create({ seat: 'black', rules: { 'start-position': { board: ['OX.'] } } })).state;
  await games.seatBot(stuck.id, { bot: 'random' });
  expect(await last(games.pass(stuck.id))).toBe('TurnPassed');
  const shared = await bench.server.game({ black: bench.player, white: await bench.server.player('Bo') });
  expect(await last(games.offerDraw(shared.id))).toBe('DrawOffered');
  expect(await last(games.declineDraw(shared.id))).toBe('DrawDeclined');
  expect(await last(admin.award(shared.id, { seat: 'black' }))).toBe('GameEnded');
  expect(await last(admin.void(shared.id))).toBe('GameVoided');
  expect(bench.proxy.seen).toEqual([]);
});

it.each([
  ['a rule', 'a1', {}],
  ['a stale version', 'f5', { expectedVersion: 1 }],
  ['an unknown field', 'f5', { colour: 'red' }],
  ['a body that is too large', 'f'.repeat(2 ** 20), {}],
])('throws what HTTP does for %s', async (_, move, options) => {
  const refusal = async (transport) => {
    const { games } = bench.client.with({ transport });
    const { status, code, detail, problem } = await games.play(bench.game.id, move, options).catch((error) => error);
    return { status, code, detail, fields: Object.keys(problem).sort() };
  };
  expect(await refusal('socket')).toEqual(await refusal('http'));
});

it("gives a rate's refusal with its wait", async () => {
  const rates = { ...RATES, games: { ...RATES.games, burst: 1, perMinute: 0.01 } };
  bench.proxy.target = (await bench.server.startNode({ rateLimits: { ...RATE_LIMITS, rates } })).url;
  const { games } = bench.client.with({ transport: 'socket' });
  await games.create();
  const { code, retryAfterMs, problem } = await games.create().catch((error) => error);
  expect([code, retryAfterMs, bench.proxy.seen]).toEqual(['rate-limited', problem.retryAfter * 1000, []]);
});

it.each(['toServer', 'toClient'])('makes a move once when the socket dies, muted %s', async (direction) => {
  const tunnel = await openSocket();
  tunnel.isMuted[direction] = true;
  const answer = bench.client.games.play(bench.game.id, 'f5');
  if (direction === 'toClient') while ((await bench.stored()).length === bench.game.version);
  tunnel.cut();
  expect((await answer).state).toEqual((await bench.stored())[bench.game.version].state);
});

it('sends a spare by HTTP when the socket is silent, and the next command too', async () => {
  (await openSocket()).isMuted.toClient = true;
  expect((await bench.client.games.play(bench.game.id, 'f5')).state.ply).toBe(1);
  // With no retries there is no spare, so only a first try by HTTP is answered.
  const { games } = bench.client.with({ retry: { forMs: 0 } });
  expect((await games.play(bench.game.id, 'd6')).state.ply).toBe(2);
});

it('honours `timeoutMs` and `signal`', async () => {
  const { isMuted } = await openSocket();
  isMuted.toServer = true;
  const play = (changes) => bench.client.with(changes).games.play(bench.game.id, 'f5');
  const signal = AbortSignal.timeout(50);
  const [timedOut, aborted] = await Promise.allSettled([
    play({ timeoutMs: 100, retry: { forMs: 0 } }),
    play({ signal }),
  ]);
  expect(timedOut.reason).toMatchObject({ code: 'unreachable', detail: expect.stringContaining('0.1 s went by') });
  expect([aborted.reason, bench.proxy.seen]).toEqual([signal.reason, []]);
});

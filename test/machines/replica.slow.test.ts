import { OutflankClient } from '@outflank/client';
import { Database } from '@outflank/database';
import { EventFeed } from '@outflank/event-store';
import { schemas } from '../../apps/server/src';
import { startFaultyProxy } from '../../libs/event-store/test/faulty-proxy';
import { twoPlayers, until, untilProjected, WIPE_OUT } from '../games';
import { ADMIN_TOKEN, problem, startNode } from '../server';
import { openSocket } from '../socket';
import { ReplicatedPostgres } from './replicated-postgres';

jest.setTimeout(180_000);

const postgres = new ReplicatedPostgres();
const { primary, replica } = postgres;
const COUNT_GAMES = 'SELECT count(*) FROM games';
let address, node, seats, analyst: OutflankClient;

beforeAll(async () => {
  await postgres.start();
  // The node knows its primary by an address that can move.
  address = await startFaultyProxy(primary.url);
  node = await startNode(await Database.open({ url: address.url, schemas }), { readUrl: replica.url });
  analyst = new OutflankClient({ url: node.url, token: ADMIN_TOKEN, retry: { forMs: 0 } });
  seats = await twoPlayers(node);
});

afterAll(async () => {
  await node?.close();
  await address?.close();
  await postgres.remove();
});

const playOneOut = async () => (await node.play(await node.game(seats), seats, WIPE_OUT)).at(-1);
const asAnalyst = (path: string) => node.call('GET', path, { token: ADMIN_TOKEN });

/** Gives the head of the log, once the replica has all of it, projected. */
async function replicated(): Promise<number> {
  await untilProjected(analyst);
  const written = await primary.queryValue('SELECT pg_current_wal_flush_lsn()');
  await until(() => replica.queryValue(`SELECT pg_last_wal_replay_lsn() >= '${written}'`));
  return (await analyst.analytics.status()).head;
}

async function expectAnswers(games: number, asOf: number): Promise<void> {
  expect(await analyst.analytics.results()).toMatchObject({ games, asOf });
  expect(await analyst.analytics.explorer({ moves: 'f5' })).toMatchObject({ games, asOf });
  expect(await analyst.analytics.sql(COUNT_GAMES)).toMatchObject({ rows: [[games]], asOf });
  expect(await analyst.feed.page()).toMatchObject({ head: asOf });
  const download = await analyst.exports.download('games', 'ndjson');
  expect(download).toMatchObject({ rows: games, asOf });
  expect((await new Response(download.body).text()).trim().split('\n')).toHaveLength(games);
}

// These tests depend on each other, in order.
describe('a streaming replica', () => {
  it("serves the analysts' queries", async () => {
    await playOneOut();
    const head = await replicated();
    // The first query makes the analyst role, which has to reach the replica too.
    const retrying = analyst.with({ retry: {} });
    expect((await retrying.analytics.sql('SELECT pg_is_in_recovery()')).rows).toEqual([[true]]);
    await expectAnswers(1, head);
  });

  it('delays no game when it lags, and its answers give their asOf', async () => {
    const asOf = await replicated();
    await replica.queryValue('SELECT pg_wal_replay_pause()');
    await until(() => replica.queryValue(`SELECT pg_get_wal_replay_pause_state() = 'paused'`));

    const { id } = await playOneOut();
    await until(async () => (await analyst.games.page({ status: 'ended' })).games.some((game) => game.id === id));
    await expectAnswers(1, asOf);

    const { head } = await analyst.analytics.status();
    const ahead = await analyst.feed.page({ asOf: head, limit: 1000 });
    expect([head, ahead.events.length]).toEqual([asOf + 14, asOf + 14]);
    expect(await analyst.feed.page({ after: ahead.next })).toMatchObject({ events: [], next: ahead.next, head });

    await replica.queryValue('SELECT pg_wal_replay_resume()');
    await expectAnswers(2, await replicated());
  });

  it('gives 503 for a query that it cancels in order to follow its primary', async () => {
    await replica.queryValue('ALTER SYSTEM SET max_standby_streaming_delay = 0');
    await replica.queryValue('SELECT pg_reload_conf()');
    await replicated();
    const owner = await node.database.pool.connect();
    const onReplica = (sql: string) =>
      until(() => replica.queryValue(`SELECT EXISTS (SELECT FROM pg_locks WHERE ${sql})`));
    // The query locks one table and waits for another. Then the primary locks the first, which cancels the query.
    await owner.query('BEGIN; LOCK stats_results; SELECT pg_switch_wal()');
    try {
      await onReplica(`relation = 'stats_results'::regclass AND mode = 'AccessExclusiveLock'`);
      const asking = asAnalyst('/v1/analytics/results');
      await onReplica('NOT granted');
      await owner.query('LOCK projection_checkpoints; SELECT pg_switch_wal()');
      expect(await asking).toMatchObject(problem(503, 'unavailable'));
    } finally {
      await owner.query('COMMIT').finally(() => owner.release());
    }
    await until(() => replica.queryValue('SELECT sum(conflicts) > 0 FROM pg_stat_database'));
  });

  it('stops only analytics while it is down', async () => {
    await replicated();
    await replica.stop();
    expect(await playOneOut()).toMatchObject({ status: 'ended' });
    expect(await node.get('/health/ready')).toEqual({ status: 'ok' });
    for (const path of ['/v1/analytics/results', '/v1/analytics/explorer', '/v1/events', '/v1/exports/games']) {
      expect([path, await asAnalyst(path)]).toMatchObject([path, problem(503, 'unavailable')]);
    }
    await expect(analyst.analytics.sql(COUNT_GAMES)).rejects.toMatchObject({ status: 503 });

    await replica.start();
    await expectAnswers(3, await replicated());
  });

  it('is promoted: the node plays on from what had reached it, and expires later cursors', async () => {
    const game = await node.game(seats);
    const [kept] = await node.play(game, seats, ['f5']);
    await replicated();
    await replica.stop();
    const stream = await fetch(`${node.url}/v1/games/${game.id}/stream`);
    const before = await openSocket(node, { token: seats.white.token });
    const seen = await before.follow(game.id);
    await before.command('play', game.id, { move: 'f6' }, { idempotencyKey: 'second' });
    await until(() => seen.events().length === 6);
    await untilProjected(analyst);
    const { next: lostCursor } = await node.app.get(EventFeed).read({ limit: 1000 });

    await primary.stop();
    await replica.start();
    address.pointAt(replica.url);
    const move = { token: seats.white.token, body: { move: 'd6' } };
    expect(await node.call('POST', `/v1/games/${game.id}/play`, move)).toMatchObject(problem(503, 'unavailable'));
    expect(await replica.queryValue('SELECT pg_promote()')).toBe(true);

    expect(await node.get(`/v1/games/${game.id}`)).toEqual(kept);
    await stream.text();
    expect(await before.closed).toMatchObject({ code: 1012 });
    const after = await openSocket(node, { token: seats.white.token });
    const again = await after.follow(game.id);
    // The lost command's key went with it.
    const { state } = await after.command('play', game.id, { move: 'd6' }, { idempotencyKey: 'second' });
    expect((await node.play(state, seats, WIPE_OUT.slice(2))).at(-1)).toMatchObject({ status: 'ended' });
    await again.ended();
    expect(again.events()).toEqual((await node.get(`/v1/games/${game.id}/events`)).events);
    expect(seen.events()).toHaveLength(6);
    expect(await asAnalyst(`/v1/events?after=${lostCursor}`)).toMatchObject(problem(410, 'cursor-expired'));
    await until(async () => (await analyst.analytics.results()).games === 4);
    await expectAnswers(4, (await analyst.analytics.status()).head);
  });
});

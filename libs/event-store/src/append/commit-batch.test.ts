import { Database, DatabaseUnavailable } from '@outflank/database';
import { createTestDatabase } from '../../../../test/database';
import { appendOf, keyed } from '../../test/commands';
import { startFaultyProxy } from '../../test/faulty-proxy';
import { until } from '../../test/node';
import { EventFeed, EventStore, eventStoreSchema } from '..';
import { encodeCommand } from './append';
import { commitBatch } from './commit-batch';
import { APPEND_LIMITS } from './limits';

let testDatabase, proxy, proxied, store, direct;

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  proxy = await startFaultyProxy(testDatabase.url);
  proxied = await Database.open({ url: proxy.url, schemas: [eventStoreSchema] });
  store = new EventStore(proxied);
  direct = new EventStore(testDatabase.database);
});
afterEach(async () => {
  await proxied.close();
  await proxy.close();
  await testDatabase.drop();
});

const wholeLog = async () => (await new EventFeed(testDatabase.database).read({ limit: 100 })).events;
const commit = (append, limits) => commitBatch(proxied.pool, [encodeCommand(append)], { ...APPEND_LIMITS, ...limits });

describe('a connection that is cut during commit', () => {
  it('answers with the stored events if the batch had committed', async () => {
    const intercepted = proxy.nextAppend();
    const answers = Promise.all([
      store.append(appendOf('plain', 0, 2)),
      store.append(keyed(appendOf('keyed', 0), 'key')),
      store.append(appendOf('stale', 4)),
    ]);
    const call = await intercepted;
    await call.deliver();
    const stored = await wholeLog();
    await direct.append(appendOf('plain', 2));
    call.cut();

    expect(await answers).toEqual([
      { kind: 'appended', events: stored.slice(0, 2) },
      { kind: 'duplicate', events: stored.slice(2) },
      { kind: 'conflict', currentVersion: 0 },
    ]);
    expect(await direct.head()).toBe(4);
  });

  it('stores the command if it had not, and only once though the lost call arrives later', async () => {
    const intercepted = proxy.nextAppend();
    const answer = store.append(appendOf('a', 0, 2));
    const call = await intercepted;
    call.cut();
    const result = await answer;
    await call.deliver();

    expect(result).toEqual({ kind: 'appended', events: await wholeLog() });
    expect(await direct.head()).toBe(2);
  });

  it('does not take an identical command from another node for its own', async () => {
    const intercepted = proxy.nextAppend();
    const answer = store.append(appendOf('a', 0));
    const call = await intercepted;
    await direct.append(appendOf('a', 0));
    call.cut();

    expect(await answer).toEqual({ kind: 'conflict', currentVersion: 1 });
  });

  it('stores the command once if the lost call is still waiting for the lock', async () => {
    const { pool } = testDatabase.database;
    const holder = await pool.connect();
    await holder.query('BEGIN; LOCK TABLE event_log_lock');
    const waiters = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'`;
    const intercepted = proxy.nextAppend();
    const answer = store.append(appendOf('a', 0));
    const call = await intercepted;
    const delivered = call.deliver();
    await until(async () => (await pool.query(waiters)).rowCount === 1);
    call.cut();
    await until(async () => (await pool.query(waiters)).rowCount === 2);
    await holder.query('COMMIT');
    holder.release();
    const [result] = await Promise.all([answer, delivered]);

    expect(result).toEqual({ kind: 'appended', events: await wholeLog() });
    expect(await direct.head()).toBe(1);
  });

  it('times out on an unresponsive connection, and resends on another', async () => {
    const delivered = proxy.nextAppend().then((call) => call.deliver());
    const [rows] = await Promise.all([commit(appendOf('a', 0), { responseMs: 500 }), delivered]);

    expect(rows).toMatchObject([{ outcome: 'appended', first_sequence: '1' }]);
    expect(await direct.head()).toBe(1);
  });

  it('reports an unknown outcome if the database stays down', async () => {
    void proxy.nextAppend().then((call) => call.deliver().then(() => proxy.setDown(true)));
    const answer = commit(appendOf('a', 0), { recoveryMs: 200 });

    await expect(answer).rejects.toThrow(DatabaseUnavailable);
    await expect(answer).rejects.toThrow('may have been stored');
  });
});

it('says that nothing was stored when it cannot connect, and works again afterwards', async () => {
  proxy.setDown(true);
  await until(() => proxied.pool.totalCount === 0);
  await expect(store.append(appendOf('a', 0))).rejects.toThrow('Nothing was stored');
  proxy.setDown(false);
  expect((await store.append(appendOf('a', 0))).kind).toBe('appended');
});

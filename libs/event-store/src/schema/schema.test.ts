import { createTestDatabase } from '../../../../test/database';
import { appendOf, countTo, keyed } from '../../test/commands';
import { EventStore, eventStoreSchema } from '..';
import { encodeCommand } from '../append/append';

let testDatabase, client, store;

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  client = await testDatabase.database.pool.connect();
  store = new EventStore(testDatabase.database);
});
afterEach(() => {
  client.release(true);
  return testDatabase.drop();
});

const call = (...appends) =>
  client.query('SELECT * FROM append_events($1, 1000)', [`[${appends.map((append) => encodeCommand(append).json)}]`]);

it.each([
  ['UPDATE', `UPDATE events SET data = '{}'`],
  ['DELETE', 'DELETE FROM events'],
  ['TRUNCATE', 'TRUNCATE events'],
])('refuses to %s events', async (verb, sql) => {
  const { events } = await store.append(appendOf('a', 0));
  await expect(client.query(sql)).rejects.toThrow(`append-only: ${verb} is refused`);
  expect(await store.readStream('a')).toEqual(events);
});

it('has entities that match its migrations', async () => {
  const { upQueries } = await testDatabase.database.dataSource.driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});

it('reads a few rows an append, though its plans were cached on an empty table', async () => {
  await client.query('VACUUM ANALYZE events');
  for (const n of countTo(10)) await call(appendOf(`absent/${n}`, 1));
  await client.query('BEGIN');
  await call(...countTo(500).map((n) => keyed(appendOf(`game/${n}`, 0, 10), `key ${n}`)));
  const rowsRead = async () => {
    const { rows } = await client.query(`
      SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS n FROM pg_class
      WHERE relname IN ('events', 'events_pkey', 'events_stream_version', 'events_key_hash')`);
    return rows[0].n;
  };
  const before = await rowsRead();
  const { rows } = await call(appendOf('game/1', 10), keyed(appendOf('game/2', 0), 'key 2'), appendOf('game/3', 4));
  const read = (await rowsRead()) - before;

  expect(rows.map((row) => row.outcome)).toEqual(['appended', 'duplicate', 'conflict']);
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(10);
});

it.each([
  ['off', 'on'],
  ['remote_apply', 'remote_apply'],
])('commits durably where synchronous_commit is %s, and leaves the session as it was', async (setting, used) => {
  const settings = async () => {
    const { rows } = await client.query(`SELECT name, setting FROM pg_settings
      WHERE name IN ('synchronous_commit', 'lock_timeout', 'enable_seqscan')`);
    return Object.fromEntries(rows.map((row) => [row.name, row.setting]));
  };
  await client.query(`SET synchronous_commit = ${setting}`);
  const before = await settings();
  await client.query('BEGIN');
  await call(appendOf('a', 0));
  expect((await settings()).synchronous_commit).toBe(used);
  await client.query('COMMIT');
  expect(await settings()).toEqual(before);
});

it('refuses an isolation level at which it could miss the last writer', async () => {
  await client.query(`SET default_transaction_isolation = 'repeatable read'`);
  await expect(call(appendOf('a', 0))).rejects.toThrow('need READ COMMITTED');
});

it('appends while a backup holds its locks and its snapshot', async () => {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT FROM events, event_log_lock');
  expect((await store.append(appendOf('a', 0))).kind).toBe('appended');
});

import { DatabaseUnavailable } from '@outflank/database';
import { createTestDatabase } from '../../../../test/database';
import { appendOf, countTo } from '../../test/commands';
import { EventStore, eventStoreSchema } from '..';
import { encodeCommand } from './append';
import { GroupCommit } from './group-commit';
import { APPEND_LIMITS } from './limits';

let testDatabase, pool, store;

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  pool = testDatabase.database.pool;
  store = new EventStore(testDatabase.database);
});
afterEach(() => testDatabase.drop());

function submitter(limits = {}) {
  const commits = new GroupCommit(pool, { ...APPEND_LIMITS, ...limits });
  return (stream, version = 0) => commits.submit(encodeCommand(appendOf(stream, version)));
}

async function eventsPerTransaction() {
  const { rows } = await pool.query('SELECT count(*)::int AS n FROM events GROUP BY xmin::text ORDER BY min(sequence)');
  return rows.map((row) => row.n);
}

it.each([
  [{}, [10]],
  [{ batchCommands: 4 }, [4, 4, 2]],
  [{ batchCharacters: 1 }, Array(10).fill(1)],
])('commits waiting commands together, within the limits %j', async (limits, sizes) => {
  const submit = submitter(limits);
  await Promise.all(countTo(10).map((n) => submit(`game/${n}`)));
  expect(await eventsPerTransaction()).toEqual(sizes);
});

it.each([
  [3, [3, 1]],
  [5, [4]],
])('waits for no more once %d commands wait', async (promptCommands, sizes) => {
  const submit = submitter({ promptCommands });
  const first = countTo(3).map((n) => submit(`game/${n}`));
  // Later in the same turn of the event loop.
  for (let step = 0; step < 10; step++) await Promise.resolve();
  await Promise.all([...first, submit('game/4')]);
  expect(await eventsPerTransaction()).toEqual(sizes);
});

it("keeps one stream's commands in order, a batch each, without holding up the others", async () => {
  const submit = submitter();
  const rows = await Promise.all([submit('a', 0), submit('a', 1), submit('a', 2), submit('b', 0)]);
  expect(rows.map((row) => row.first_sequence)).toEqual(['1', '3', '4', '2']);
});

it('refuses a command when the queue is full', async () => {
  const submit = submitter({ queueLength: 2 });
  const taken = [submit('a'), submit('b')];
  await expect(submit('c')).rejects.toThrow(DatabaseUnavailable);
  await Promise.all(taken);
  expect((await submit('c')).first_sequence).toBe('3');
});

it('gives up on a lock that is held too long, and on the commands queued behind it', async () => {
  const holder = await pool.connect();
  await holder.query('BEGIN; LOCK TABLE event_log_lock');
  const submit = submitter({ waitMs: 500 });
  const results = await Promise.allSettled([submit('a', 0), submit('a', 1)]);
  await holder.query('COMMIT');
  holder.release();

  expect(results.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.any(DatabaseUnavailable)));
  expect(results[1].reason.message).toMatch('waited too long');
  expect((await submit('a', 0)).first_sequence).toBe('1');
});

it('finishes the commands it has taken before it shuts down, and takes no more', async () => {
  const taken = countTo(5).map((n) => store.append(appendOf('a', n - 1)));
  await store.onApplicationShutdown();

  expect(await store.head()).toBe(5);
  await Promise.all(taken);
  await expect(store.append(appendOf('b', 0))).rejects.toThrow(DatabaseUnavailable);
});

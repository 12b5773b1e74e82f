import { createTestDatabase } from '../../../../test/database';
import { appendOf, countTo } from '../../test/commands';
import { rewindLog } from '../../test/node';
import { CursorExpired, EventFeed, EventStore, eventStoreSchema, InvalidCursor } from '..';
import { SCAN_LIMIT } from './event-feed';
import { FEW_STREAMS } from './feed-selection';

let testDatabase, pool, store, feed;

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  pool = testDatabase.database.pool;
  store = new EventStore(testDatabase.database);
  feed = new EventFeed(testDatabase.database);
});
afterEach(() => testDatabase.drop());

const sequences = (page) => page.events.map((event) => event.sequence);
const second = (n) => new Date(Date.UTC(2020, 0, 1, 0, 0, n));

/** Two events a second from 2020 on, in the streams `s0` to `s2` and of the types `T0` and `T1`. */
const fill = (count) =>
  pool.query(
    `INSERT INTO events (sequence, at, version, schema_version, ends_command, stream, type, command, data)
     SELECT n, $2::timestamptz + n / 2 * interval '1 s', (n + 2) / 3, 1, true, 's' || n % 3, 'T' || n % 2, 'Note', '{}'
     FROM generate_series(1, $1) n`,
    [count, second(0)],
  );

async function readToEnd(query) {
  const found = [];
  for (let after; ;) {
    const page = await feed.read({ ...query, after });
    found.push(...sequences(page));
    if (page.next === after) return found;
    after = page.next;
  }
}

async function readBack(query) {
  const found = [];
  for (let before = query.before; before !== null;) {
    const page = await feed.read({ ...query, before });
    found.push(...sequences(page));
    before = page.nextBefore;
  }
  return found;
}

it('reads backwards what it reads forwards, under any filter', async () => {
  await fill(12);
  for (const filter of [{}, { type: ['T0'] }, { stream: 's1' }, { from: second(2), to: second(5) }, { asOf: 7 }]) {
    const forwards = await readToEnd({ ...filter, limit: 2 });
    expect(await readBack({ ...filter, limit: 2, before: 99 })).toEqual(forwards.reverse());
  }
  const { next } = await feed.read({ limit: 1, before: 5 });
  expect(await readBack({ limit: 2, before: 10, after: next })).toEqual([9, 8, 7, 6, 5]);
  expect(await readBack({ limit: 2, before: 1 })).toEqual([]);
});

it('goes on backwards from where a long scan stopped', async () => {
  await fill(SCAN_LIMIT + 3);
  const page = await feed.read({ type: ['None'], limit: 5, before: SCAN_LIMIT + 4 });
  expect(page).toMatchObject({ events: [], nextBefore: 4 });
});

it('gives a cursor for an empty log, and from it the events that come later', async () => {
  const empty = await feed.read({ limit: 5 });
  expect(empty).toMatchObject({ events: [], head: 0 });
  const { events } = await store.append(appendOf('a', 0, 2));
  expect(await feed.read({ after: empty.next, limit: 5 })).toMatchObject({ events, head: 2 });
});

it.each([
  [{}, countTo(12)],
  [{ type: ['T0'] }, [2, 4, 6, 8, 10, 12]],
  [{ type: ['T0', 'T1'], asOf: 4 }, [1, 2, 3, 4]],
  [{ stream: 's1' }, [1, 4, 7, 10]],
  [{ stream: 's1', type: ['T1'] }, [1, 7]],
  [{ stream: "s1' OR true --" }, []],
  [{ from: second(5) }, [10, 11, 12]],
  [{ to: second(2) }, [1, 2, 3]],
  [{ from: second(1), to: second(4), stream: 's0' }, [3, 6]],
  [{ from: second(-1), to: second(99) }, countTo(12)],
  [{ from: second(4), to: second(1) }, []],
  [{ from: second(99) }, []],
  [{ asOf: 0 }, []],
  [{ asOf: 99 }, countTo(12)],
])('finds the same events at any page size for %j', async (filters, expected) => {
  await fill(12);
  for (const limit of [1, 2, 5, 1000]) expect(await readToEnd({ ...filters, limit })).toEqual(expected);
});

it('repeats an earlier page exactly when given its head as asOf', async () => {
  await fill(5);
  const page = await feed.read({ limit: 10, type: ['T0'] });
  await store.append(appendOf('a', 0, 2, 'T0'));
  expect(await feed.read({ limit: 10, type: ['T0'], asOf: page.head })).toEqual(page);
});

it('scans a bounded range in each call, unless a stream or a time leads straight to the events', async () => {
  await fill(SCAN_LIMIT + 10);
  const { events } = await store.append(appendOf('rare', 0, 1, 'Rare'));

  const first = await feed.read({ limit: 10, type: ['Rare'] });
  expect(first.events).toEqual([]);
  expect(sequences(await feed.read({ limit: 1, after: first.next }))).toEqual([SCAN_LIMIT + 1]);
  expect((await feed.read({ limit: 10, type: ['Rare'], after: first.next })).events).toEqual(events);
  expect((await feed.read({ limit: 10, stream: 'rare' })).events).toEqual(events);
  expect((await feed.read({ limit: 10, from: new Date(events[0].at) })).events).toEqual(events);
});

describe('whole streams that have an event', () => {
  const tagged = (value) => [{ type: 'Tag', path: ['tag'], value }];
  const tag = (stream, expectedVersion, value) =>
    store.append({
      ...appendOf(stream, expectedVersion),
      events: [{ type: 'Tag', schemaVersion: 1, data: { tag: value } }],
    });

  it('are found in one call where they are few, however far apart', async () => {
    await fill(SCAN_LIMIT + 10);
    await store.append(appendOf('rare', 0, 2));
    await tag('rare', 2, 'red');
    await tag('other', 0, 'blue');
    const page = await feed.read({ limit: 10, having: tagged('red') });
    expect(sequences(page)).toEqual([11, 12, 13].map((n) => SCAN_LIMIT + n));
    expect((await feed.read({ limit: 10, having: tagged('red'), after: page.next })).next).toBe(page.next);
    expect(await readToEnd({ limit: 10, having: tagged('red'), asOf: SCAN_LIMIT + 12 })).toEqual([]);
  });

  it('are the same whether they are few or many', async () => {
    const streams = FEW_STREAMS * 2 + 100;
    await pool.query(
      `INSERT INTO events (sequence, at, version, schema_version, ends_command, stream, type, command, data)
       SELECT n, '2020-01-01 00:00:00.0019Z', (n - 1) / $1 + 1, 1, true, 's' || n % $1, CASE WHEN n > $1 THEN 'Tag' ELSE 'Note' END, 'Note',
         jsonb_build_object('tag', CASE WHEN n % 2 = 0 THEN 'even' WHEN n % 100 = 1 THEN 'few' END)
       FROM generate_series(1, $1::int * 2) n`,
      [streams],
    );
    const all = countTo(streams * 2);
    expect(await readToEnd({ limit: 1000, having: tagged('even') })).toEqual(all.filter((n) => n % 2 === 0));
    expect(await readToEnd({ limit: 7, having: tagged('few') })).toEqual(all.filter((n) => n % 100 === 1));
    expect(await readToEnd({ limit: 7, having: [...tagged('even'), ...tagged('few')] })).toEqual([]);
  });
});

it('expires a cursor past a rewind, even once the log has grown back, and keeps an earlier one', async () => {
  await store.append(appendOf('a', 0, 2));
  const early = (await feed.read({ limit: 10 })).next;
  await store.append(appendOf('a', 2));
  const late = (await feed.read({ limit: 10 })).next;

  await rewindLog(pool, 2);
  await expect(feed.read({ limit: 10, after: late })).rejects.toThrow(CursorExpired);
  await store.append(appendOf('a', 2, 2));
  await expect(feed.read({ limit: 10, after: late })).rejects.toThrow(CursorExpired);
  expect(sequences(await feed.read({ limit: 10, after: early }))).toEqual([3, 4]);
});

it.each(['', '17', 'not a cursor, though', 'z'.repeat(20), `AQ${'A'.repeat(19)}`, `AQ${'A'.repeat(18)}\n`])(
  'refuses %j as a cursor',
  async (after) => {
    await expect(feed.read({ limit: 10, after })).rejects.toThrow(InvalidCursor);
  },
);

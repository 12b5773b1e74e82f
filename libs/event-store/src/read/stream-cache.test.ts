import { createTestDatabase } from '../../../../test/database';
import { appendOf } from '../../test/commands';
import { rewindLog } from '../../test/node';
import { EventStore, eventStoreSchema, StreamCache } from '..';

let testDatabase, pool, store, cache;

const folding = {
  fold: (state, events) => [...(state ?? []), ...events.map(({ type, data }) => `${type} ${data.n}`)],
  sizeOf: () => 1,
  maxBytes: 10,
};

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  pool = testDatabase.database.pool;
  store = new EventStore(testDatabase.database);
  cache = new StreamCache(store, testDatabase.database, folding);
});
afterEach(() => testDatabase.drop());

it('folds only the events that are new to it', async () => {
  await store.append(appendOf('s', 0, 1));
  const first = await cache.read('s');
  expect(await cache.read('s')).toBe(first);

  await store.append(appendOf('s', 1, 2));
  expect(await cache.read('s')).toMatchObject({ version: 3, state: ['Noted 1', 'Noted 2', 'Noted 3'] });
});

it('folds in what followers have read with no query, unless it is from another log', async () => {
  await store.append(appendOf('s', 0));
  await cache.read('s');
  await store.append(appendOf('s', 1));
  const held = await store.readStream('s');
  const query = jest.spyOn(pool, 'query');

  const fromAnotherLog = held.map((event) => ({ ...event, at: '2001-01-01T00:00:00.000Z' }));
  expect(cache.lastKnown('s', fromAnotherLog).state).toEqual(['Noted 1']);
  expect(cache.lastKnown('s', held).state).toEqual(['Noted 1', 'Noted 2']);
  expect(query).not.toHaveBeenCalled();
});

it('confirms a stream in one query, without fetching the data that it holds', async () => {
  const large = { type: 'Noted', schemaVersion: 1, data: { n: 'f5d6'.repeat(50_000) } };
  await store.append({ ...appendOf('s', 0), events: [large] });
  await cache.read('s');

  const query = jest.spyOn(pool, 'query');
  await cache.read('s');
  expect(query).toHaveBeenCalledTimes(1);
  const { rows } = await query.mock.results[0].value;
  expect(JSON.stringify(rows).length).toBeLessThan(1000);
});

it.each([
  ['is shorter', 0, ['Noted 1']],
  ['has grown back as far', 1, ['Noted 1', 'Other 2']],
  ['has grown back further', 2, ['Noted 1', 'Other 2', 'Other 3']],
])('starts afresh when a rewound stream %s', async (_, regrown, state) => {
  await store.append(appendOf('s', 0));
  await store.append(appendOf('s', 1));
  await cache.read('s');

  await rewindLog(pool, 1);
  if (regrown > 0) await store.append(appendOf('s', 1, regrown, 'Other'));
  expect((await cache.read('s')).state).toEqual(state);
});

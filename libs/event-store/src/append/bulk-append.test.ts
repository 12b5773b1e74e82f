import { randomUUID } from 'node:crypto';
import { createTestDatabase } from '../../../../test/database';
import { BulkAppend, BulkBatch, EventFeed, EventStore, eventStoreSchema } from '..';

let database, drop, store;
const actor = randomUUID();

beforeEach(async () => {
  ({ database, drop } = await createTestDatabase([eventStoreSchema]));
  store = new EventStore(database);
});
afterEach(() => drop());

const event = (type, data = {}) => ({ type, schemaVersion: 1, data });
const streamOf = (name, key = name, data = {}) => ({
  stream: `game/${name}`,
  key,
  commands: [
    { type: 'Import', actor: null, events: [event('Created', data)] },
    { type: 'Play', actor, events: [event('Moved'), { ...event('Ended'), schemaVersion: 2 }] },
  ],
});

function batchOf(...streams) {
  const batch = new BulkBatch();
  for (const stream of streams) batch.add(stream);
  return batch;
}

const ordinary = (stream) =>
  store.append({ stream, expectedVersion: 0, command: { type: 'Create', actor }, events: [event('Created')] });
const log = async () => (await new EventFeed(database).read({ limit: 10_000 })).events;

it('stores streams that read like any others', async () => {
  const data = { text: 'a "quoted", {braced} \\ text', list: [1, null] };
  await new BulkAppend(database).append(batchOf(streamOf('a'), streamOf('b', 'b', data)));
  const common = { stream: 'game/b', at: expect.any(String) };
  const play = { type: 'Play', actor };
  expect(await store.readStream('game/b')).toEqual([
    {
      ...common,
      ...event('Created', data),
      sequence: 4,
      version: 1,
      command: { type: 'Import', actor: null },
      endsCommand: true,
    },
    { ...common, ...event('Moved'), sequence: 5, version: 2, command: play, endsCommand: false },
    { ...common, ...event('Ended'), schemaVersion: 2, sequence: 6, version: 3, command: play, endsCommand: true },
  ]);
});

it('leaves out a stream whose key the log has, with no gap where it would have been', async () => {
  const bulk = new BulkAppend(database);
  await bulk.append(batchOf(streamOf('a', 'same')));
  const { stored } = await bulk.append(batchOf(streamOf('b'), streamOf('c', 'same'), streamOf('d')));
  expect(stored).toEqual([true, false, true]);
  expect((await log()).map(({ sequence, stream }) => `${sequence}${stream.at(-1)}`).join(' ')).toBe(
    '1a 2a 3a 4b 5b 6b 7d 8d 9d',
  );
  expect(new Set((await bulk.streamsOf(['b', 'new', 'same'])).keys())).toEqual(new Set(['b', 'same']));
});

it('stores nothing of a batch that Postgres refuses', async () => {
  await ordinary('game/taken');
  await expect(new BulkAppend(database).append(batchOf(streamOf('a'), streamOf('taken')))).rejects.toThrow('unique');
  expect(await store.head()).toBe(1);
});

it('keeps the log dense, and each key once, among concurrent writers', async () => {
  const writer = async (prefix) => {
    const bulk = new BulkAppend(database);
    for (let round = 0; round < 10; round++)
      await bulk.append(batchOf(...[0, 1, 2].map((n) => streamOf(`${prefix}${round}-${n}`, `${round}-${n}`))));
  };
  await Promise.all([writer('a'), writer('b'), ...Array.from({ length: 20 }, (_, n) => ordinary(`game/live${n}`))]);
  expect((await log()).map(({ sequence }) => sequence)).toEqual(Array.from({ length: 110 }, (_, n) => n + 1));
});

it('counts the ordinary commands since its last batch, and not those of another import', async () => {
  const bulk = new BulkAppend(database);
  await ordinary('game/before');
  expect(await bulk.append(batchOf(streamOf('a')))).toMatchObject({ otherCommands: 0 });
  await Promise.all([ordinary('game/one'), ordinary('game/two')]);
  await new BulkAppend(database).append(batchOf(streamOf('b')));
  expect(await bulk.append(batchOf(streamOf('c')))).toMatchObject({ otherCommands: 2 });
});

it('refuses a type that would need quoting', () => {
  const stream = { stream: 'game/a', key: 'a', commands: [{ type: 'a,b', actor, events: [event('Created')] }] };
  expect(() => batchOf(stream)).toThrow('cannot be a type');
});

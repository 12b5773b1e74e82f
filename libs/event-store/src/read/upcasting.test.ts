import { createTestDatabase } from '../../../../test/database';
import { appendOf, keyed } from '../../test/commands';
import { createNode } from '../../test/node';
import { EventStore, eventStoreSchema } from '..';
import { chainUpcasters } from './upcasting';

const rename = { type: 'Placed', from: 1, upcast: ({ cell }) => ({ square: cell }) };
const addFlips = { type: 'Placed', from: 2, upcast: (data) => ({ ...data, flipped: [] }) };

const written = [
  { type: 'Placed', schemaVersion: 1, data: { cell: 'a1' } },
  { type: 'Placed', schemaVersion: 2, data: { square: 'b2' } },
  { type: 'Placed', schemaVersion: 4, data: { from: 'a newer build' } },
  { type: 'Passed', schemaVersion: 1, data: { cell: 'untouched' } },
];
const current = [
  { type: 'Placed', schemaVersion: 3, data: { square: 'a1', flipped: [] } },
  { type: 'Placed', schemaVersion: 3, data: { square: 'b2', flipped: [] } },
  ...written.slice(2),
];
const contents = (events) => events.map(({ type, schemaVersion, data }) => ({ type, schemaVersion, data }));

it('brings old events up to date on every way of reading, and leaves the rows as written', async () => {
  const { database, url, drop } = await createTestDatabase([eventStoreSchema]);
  const node = await createNode(url, [addFlips, rename]);
  try {
    const command = keyed({ ...appendOf('a', 0), events: written }, 'key');
    const projected = [];
    node.projections.register({ name: 'all', apply: async (events) => projected.push(...events), reset: jest.fn() });
    const appended = await node.store.append(command);
    await node.projections.catchUp('all');
    const follower = node.live.follow('a', 0, new AbortController().signal)[Symbol.asyncIterator]();

    const reads = [
      appended.events,
      await node.store.readStream('a'),
      await node.store.readLog({ after: 0, limit: 10 }),
      (await node.store.findCommand(command.idempotency)).events,
      (await node.feed.read({ limit: 10 })).events,
      (await follower.next()).value,
      projected,
    ];
    expect(reads.map(contents)).toEqual(Array(7).fill(current));
    expect(contents(await new EventStore(database).readStream('a'))).toEqual(written);
  } finally {
    await node.close();
    await drop();
  }
});

it('refuses a chain with a fork or a gap', () => {
  expect(() => chainUpcasters([rename, rename])).toThrow('Placed has two upcasters from schema version 1');
  expect(() => chainUpcasters([rename, { ...addFlips, from: 3 }])).toThrow('no upcaster from schema version 2');
});

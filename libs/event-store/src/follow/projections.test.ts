import { createTestDatabase } from '../../../../test/database';
import { appendOf, countTo } from '../../test/commands';
import { startFaultyProxy } from '../../test/faulty-proxy';
import { createNode, until } from '../../test/node';
import { EventStore, eventStoreSchema } from '..';
import { BATCH_EVENTS } from './projection-runner';

let testDatabase, proxy, store, nodes;

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  await testDatabase.database.pool.query('CREATE TABLE seen (place serial, sequence integer)');
  proxy = await startFaultyProxy(testDatabase.url);
  store = new EventStore(testDatabase.database);
  nodes = [];
});
afterEach(async () => {
  await Promise.all(nodes.map((node) => node.close()));
  await proxy.close();
  await testDatabase.drop();
});

/** A node whose projection adds a row for each event, so that one applied twice would show. */
async function projectingNode(afterWriting = async (_events) => {}) {
  const node = await createNode(proxy.url);
  nodes.push(node);
  node.projections.register({
    name: 'seen',
    async apply(events, manager) {
      await manager.query('INSERT INTO seen (sequence) SELECT unnest($1::int[])', [events.map((e) => e.sequence)]);
      await afterWriting(events);
    },
    reset: (manager) => manager.query('DELETE FROM seen'),
  });
  return node;
}

async function seen() {
  const { rows } = await testDatabase.database.pool.query('SELECT sequence FROM seen ORDER BY place');
  return rows.map((row) => row.sequence);
}
const reaches = (sequence) => until(async () => (await seen()).at(-1) === sequence);

it('leaves neither rows nor a checkpoint behind when apply throws', async () => {
  const { projections } = await projectingNode(jest.fn().mockRejectedValueOnce(new Error('broken')));
  await store.append(appendOf('a', 0, 3));

  await expect(projections.catchUp('seen')).rejects.toThrow('broken');
  expect(await seen()).toEqual([]);
  expect(await projections.status()).toMatchObject({ head: 3, projections: [{ name: 'seen', sequence: 0, lag: 3 }] });

  await projections.catchUp('seen');
  expect(await seen()).toEqual([1, 2, 3]);
  expect((await projections.status()).projections).toEqual([{ name: 'seen', sequence: 3, lag: 0, lagSeconds: 0 }]);
});

it('applies each event once and in order with two nodes running it, through a rebuild', async () => {
  const runners = [await projectingNode(), await projectingNode()];
  await Promise.all(runners.map((node) => node.start()));
  await Promise.all(
    countTo(4).map(async (game) => {
      const node = runners[game % 2];
      for (let version = 0; version < 60; version += 2) {
        await node.store.append(appendOf(`game/${game}`, version, 2));
        await (game === 1 && version === 20 ? node.projections.rebuild('seen') : node.projections.catchUp('seen'));
      }
    }),
  );
  expect(await seen()).toEqual(countTo(240));
});

it('waits in catchUp for a batch that another node has under way', async () => {
  let finish;
  const slow = await projectingNode(() => new Promise((resolve) => (finish = resolve)));
  const other = await projectingNode();
  await store.append(appendOf('a', 0, 2));
  const underWay = slow.projections.catchUp('seen');
  await until(() => finish !== undefined);
  const attempts = jest.spyOn(other.database.dataSource, 'transaction');
  const afterCatchUp = other.projections.catchUp('seen').then(seen);
  await until(() => attempts.mock.calls.length > 1);
  finish();

  expect(await afterCatchUp).toEqual([1, 2]);
  await underWay;
});

it('works in large batches that never end inside a command', async () => {
  const batches = [];
  const { projections } = await projectingNode(async (events) => batches.push(events.length));
  for (const [index, size] of [BATCH_EVENTS - 1, 5, 2, 2].entries()) await store.append(appendOf(`s${index}`, 0, size));
  await projections.catchUp('seen');
  expect(batches).toEqual([BATCH_EVENTS + 4, 4]);
});

it('replaces its rows in a rebuild', async () => {
  const { projections } = await projectingNode();
  await store.append(appendOf('a', 0, 2));
  await projections.catchUp('seen');
  await testDatabase.database.pool.query('UPDATE seen SET sequence = 99');
  await projections.rebuild('seen');
  expect(await seen()).toEqual([1, 2]);
});

it('logs a failure in the background, and tries again', async () => {
  const node = await projectingNode(jest.fn().mockRejectedValueOnce(new Error('broken')));
  await node.start();
  await store.append(appendOf('a', 0, 2));
  await reaches(2);

  expect(await seen()).toEqual([1, 2]);
  expect(node.warnings).toEqual(['Projection "seen" failed, and tries again in 100 ms: broken']);
});

it('resumes after an outage in the middle of a batch', async () => {
  const node = await projectingNode(jest.fn().mockImplementationOnce(() => proxy.setDown(true)));
  await node.start();
  await store.append(appendOf('a', 0, 2));
  await until(() => node.warnings.some((line) => line.startsWith('Projection "seen" failed, and tries again in 200')));
  await store.append(appendOf('a', 2));
  proxy.setDown(false);
  await reaches(3);

  expect(await seen()).toEqual([1, 2, 3]);
});

it('commits the batch in progress at shutdown', async () => {
  let finish;
  const node = await projectingNode(() => new Promise((resolve) => (finish = resolve)));
  await node.start();
  await store.append(appendOf('a', 0));
  await until(() => finish !== undefined);
  const closed = node.close();
  setTimeout(finish, 50);
  await closed;
  expect(await seen()).toEqual([1]);
});

it('names the known projections when asked for another, and refuses a name twice', async () => {
  const { projections } = await projectingNode();
  await expect(projections.rebuild('lobby')).rejects.toThrow('no projection named "lobby". Registered: seen.');
  expect(() => projections.register({ name: 'seen' })).toThrow('already registered');
});

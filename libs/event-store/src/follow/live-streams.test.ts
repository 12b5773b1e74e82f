import { createTestDatabase } from '../../../../test/database';
import { appendOf, countTo } from '../../test/commands';
import { startFaultyProxy } from '../../test/faulty-proxy';
import { createNode, rewindLog, until } from '../../test/node';
import { EventStore, eventStoreSchema } from '..';

let testDatabase, proxy, node, otherNode;

beforeEach(async () => {
  testDatabase = await createTestDatabase([eventStoreSchema]);
  proxy = await startFaultyProxy(testDatabase.url);
  node = await createNode(proxy.url);
  otherNode = new EventStore(testDatabase.database);
  await node.start();
});
afterEach(async () => {
  await node.close();
  await proxy.close();
  await testDatabase.drop();
});

function follow(stream, afterVersion = 0) {
  const controller = new AbortController();
  const commands = [];
  const ended = (async () => {
    for await (const events of node.live.follow(stream, afterVersion, controller.signal)) {
      commands.push(events.map((event) => event.version));
    }
    return commands;
  })();
  const reaches = (version) => until(() => commands.at(-1)?.at(-1) === version);
  return { commands, ended, reaches, abort: () => controller.abort() };
}

it('gives past commands and then live ones, from this node or another', async () => {
  await otherNode.append(appendOf('a', 0, 2));
  await otherNode.append(appendOf('a', 2));
  const [fromStart, midCommand, ahead] = [follow('a'), follow('a', 1), follow('a', 5)];
  await fromStart.reaches(3);
  await node.store.append(appendOf('a', 3, 2));
  await otherNode.append(appendOf('b', 0, 9));
  await otherNode.append(appendOf('a', 5, 3));
  await ahead.reaches(8);

  expect(fromStart.commands).toEqual([[1, 2], [3], [4, 5], [6, 7, 8]]);
  expect(midCommand.commands).toEqual([[2], [3], [4, 5], [6, 7, 8]]);
  expect(ahead.commands).toEqual([[6, 7, 8]]);
});

it('gives followers who come and go during play no gap and no repeat', async () => {
  const staying = [];
  await Promise.all(
    countTo(6).map(async (game) => {
      for (let version = 0; version < 60; version += 2) {
        const follower = follow(`game/${game}`);
        if (version >= 20) staying.push(follower);
        await [node.store, otherNode][game % 2].append(appendOf(`game/${game}`, version, 2));
        if (version < 20) follower.abort();
      }
    }),
  );
  await Promise.all(staying.map((follower) => follower.reaches(60)));
  expect(staying.map((follower) => follower.commands.flat())).toEqual(Array(120).fill(countTo(60)));
});

it('serves 3,000 followers of 300 streams with a handful of reads', async () => {
  const query = jest.spyOn(node.database.pool, 'query');
  await Promise.all(countTo(300).map((n) => otherNode.append(appendOf(`game/${n}`, 0))));
  const followers = countTo(3000).map((n) => follow(`game/${(n % 300) + 1}`));
  await until(() => followers.every(({ commands }) => commands.length === 1));
  await Promise.all(countTo(300).map((n) => otherNode.append(appendOf(`game/${n}`, 1))));
  await until(() => followers.every(({ commands }) => commands.length === 2));

  const reads = query.mock.calls.filter(([{ text }]) => text.includes('data'));
  expect(reads.length).toBeGreaterThan(1);
  expect(reads.length).toBeLessThan(10);
});

it("hands over this node's own commands, and reads only another node's", async () => {
  await otherNode.append(appendOf('a', 0));
  const follower = follow('a');
  await follower.reaches(1);
  const query = jest.spyOn(node.database.pool, 'query');
  const count = (words) => query.mock.calls.filter(([{ text }]) => text.includes(words)).length;
  const twoPolls = (before = count('max(sequence)')) => until(() => count('max(sequence)') >= before + 2);
  await twoPolls();
  query.mockClear();

  for (const version of [1, 3, 5]) await node.store.append(appendOf('a', version, 2));
  await follower.reaches(7);
  await twoPolls();
  expect(count('data')).toBe(0);

  await otherNode.append(appendOf('a', 7));
  await follower.reaches(8);
  await twoPolls();
  expect(count('data')).toBe(1);
  expect(follower.commands).toEqual([[1], [2, 3], [4, 5], [6, 7], [8]]);
});

it('keeps the order when the nodes take turns faster than the poll', async () => {
  const follower = follow('a');
  for (const version of countTo(60))
    await [node.store, node.store, otherNode][version % 3].append(appendOf('a', version - 1));
  await follower.reaches(60);

  expect(follower.commands.flat()).toEqual(countTo(60));
});

it('ends when a command that it handed over is lost, though no connection was', async () => {
  await otherNode.append(appendOf('a', 0));
  const follower = follow('a');
  await follower.reaches(1);
  await node.store.append(appendOf('a', 1));
  await follower.reaches(2);
  await rewindLog(testDatabase.database.pool, 1);

  expect(await follower.ended).toEqual([[1], [2]]);
});

it('lets a slow follower fall behind without holding up the others', async () => {
  const slow = node.live.follow('a', 0, new AbortController().signal)[Symbol.asyncIterator]();
  await node.store.append(appendOf('a', 0));
  await slow.next();
  const quick = follow('a');
  for (const version of [1, 2, 3]) await node.store.append(appendOf('a', version));
  await quick.reaches(4);

  expect((await slow.next()).value).toMatchObject([{ version: 2 }]);
});

it('resumes after an outage, with what was stored during it', async () => {
  await otherNode.append(appendOf('a', 0));
  const before = follow('a');
  await before.reaches(1);
  proxy.setDown(true);
  await otherNode.append(appendOf('a', 1));
  await otherNode.append(appendOf('b', 0));
  const during = follow('b');
  await until(() => node.warnings.some((line) => line.startsWith('Reading live streams failed')));
  proxy.setDown(false);
  await Promise.all([before.reaches(2), during.reaches(1)]);

  expect([before.commands, during.commands]).toEqual([[[1], [2]], [[1]]]);
});

it('ends on abort, and on shutdown', async () => {
  await node.store.append(appendOf('a', 0));
  const [aborted, remaining] = [follow('a'), follow('a')];
  await remaining.reaches(1);
  aborted.abort();
  await node.store.append(appendOf('a', 1));
  await remaining.reaches(2);
  expect(await aborted.ended).toEqual([[1]]);

  await node.close();
  expect(await remaining.ended).toEqual([[1], [2]]);
  expect(await follow('a').ended).toEqual([]);
});

it('ends when the log is rewound, even if it has grown back, and then follows the new history', async () => {
  await otherNode.append(appendOf('a', 0));
  await otherNode.append(appendOf('a', 1));
  const follower = follow('a');
  await follower.reaches(2);
  proxy.setDown(true);
  await rewindLog(testDatabase.database.pool, 1);
  await otherNode.append(appendOf('a', 1, 3));
  proxy.setDown(false);
  expect(await follower.ended).toEqual([[1], [2]]);

  const next = follow('a');
  await next.reaches(4);
  expect(next.commands).toEqual([[1], [2, 3, 4]]);
});

it('fails only the followers of a stream whose name Postgres would refuse', async () => {
  await otherNode.append(appendOf('good', 0));
  const [misnamed, good] = [follow('a\0b'), follow('good')];

  await expect(misnamed.ended).rejects.toThrow('NUL');
  await good.reaches(1);
});

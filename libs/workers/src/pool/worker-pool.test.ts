import { createCatalogue, loadCatalogue } from '@outflank/catalogue';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { FROM_SOURCE } from '../../../../test/server';
import { WorkerPool } from './worker-pool';
import { WorkerThread } from './worker-thread';

const folder = pluginFolder();
const file = save(
  folder,
  'tasks.cjs',
  `const { Refused } = require('@outflank/rules');
  exports.describe = (id, { catalogue }) => [require('node:worker_threads').threadId, catalogue.module('reversi', id).id];
  exports.refuse = (refusal) => { throw new Refused(refusal); };
  exports.work = (ms, { heartbeat }) => { for (const end = Date.now() + ms; Date.now() < end; ) heartbeat(); return ms; };`,
);

let pool;
const open = (options = {}) =>
  new WorkerPool({ ...FROM_SOURCE, file, catalogue: createCatalogue(), threads: 1, memoryMb: 256, ...options });
afterEach(() => pool.close());

describe('the queue', () => {
  let started, finish;
  beforeEach(() => {
    jest.useFakeTimers();
    started = [];
    pool = open({ hurryAfterMs: 100 });
  });
  afterEach(() => {
    jest.useRealTimers();
    jest.restoreAllMocks();
  });

  const run = (name, options = {}) =>
    pool.use(() => new Promise((resolve) => (started.push(name), (finish = resolve))), { dueInMs: 1000, ...options });
  const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
  async function finishOne() {
    await pass();
    finish();
    await pass();
  }

  it('starts the request that is due first', async () => {
    for (const [name, dueInMs] of Object.entries({ first: 0, late: 5000, old: 1000 })) void run(name, { dueInMs });
    await pass(600);
    void run('young', { dueInMs: 500 });
    for (let n = 0; n < 3; n++) await finishOne();
    expect(started).toEqual(['first', 'old', 'young', 'late']);
  });

  const of = (...owners) => ({ owners: new Set(owners) });
  /** Keeps `count` requests of an owner's pending, each of which takes `ms`. */
  function keepBusy(owner, count, ms) {
    const work = () => new Promise((resolve) => (started.push(owner), setTimeout(resolve, ms)));
    const again = () => pool.use(work, of(owner)).then(again, () => undefined);
    for (let n = 0; n < count; n++) void again();
  }
  const startsOf = (owner) => started.filter((each) => each === owner).length;

  it('shares by thread time, however many requests an owner has and however long they take', async () => {
    keepBusy('many', 50, 400);
    keepBusy('quick', 2, 10);
    await pass(7999);
    expect([startsOf('many'), startsOf('quick')]).toEqual([10, 400]);
  });

  it('starts a newcomer next, but lets it save up no time', async () => {
    keepBusy('old', 50, 100);
    await pass(5050);
    started = [];
    keepBusy('new', 50, 100);
    await pass(1000);
    expect([started[0], startsOf('old'), startsOf('new')]).toEqual(['new', 5, 5]);
  });

  it('moves a shared request up when an owner without a backlog joins it', async () => {
    const shared = of('many');
    for (const name of ['running', 'backlog']) run(name, of('many')).catch(() => undefined);
    void run('shared', shared);
    await pass(10);
    shared.owners.add('one');
    await finishOne();
    expect(started).toEqual(['running', 'shared']);
  });

  it('uses every thread, up to the limit for one owner', async () => {
    pool = open({ threads: 3, threadsPerOwner: 2 });
    keepBusy('many', 8, 1000);
    keepBusy('one', 1, 1000);
    await pass();
    expect(started).toEqual(['many', 'many', 'one']);
  });

  it('keeps to its pace', async () => {
    pool = open({ threads: 2, paceMs: 25 });
    keepBusy('many', 8, 1);
    await pass(99);
    expect(started).toHaveLength(4);
  });

  it.each([
    [1, 0],
    [2, 1],
  ])('hurries the task of an owner with %d requests %d times for another who has waited', async (count, hurries) => {
    const hurry = jest.spyOn(WorkerThread.prototype, 'hurry');
    keepBusy('first', count, 2000);
    keepBusy('second', 1, 10);
    await pass(99);
    expect(hurry).not.toHaveBeenCalled();
    await pass(1000);
    expect(hurry).toHaveBeenCalledTimes(hurries);
  });

  it('drops a waiting request whose signal is aborted', async () => {
    const caller = new AbortController();
    void run('running');
    const dropped = run('dropped', { signal: caller.signal });
    void run('next');
    caller.abort();
    await expect(dropped).rejects.toMatchObject({ reason: 'cancelled' });
    await finishOne();
    expect([started, pool.pending]).toEqual([['running', 'next'], 1]);
  });

  it('fails what is waiting when it closes, and what comes later', async () => {
    void run('running');
    const waiting = run('waiting').catch(({ reason }) => reason);
    await pool.close();
    expect([await waiting, await run('late').catch(({ reason }) => reason)]).toEqual(['closed', 'closed']);
  });
});

describe('a thread', () => {
  const call = (name, input, options) => pool.use((thread) => thread.call(name, input, options));

  it("throws a task's refusal with its fields, and lets a task with a heartbeat pass its limit", async () => {
    pool = open();
    const refusal = { code: 'unknown-bot', detail: 'No such bot.', fields: { ply: 3 } };
    await expect(call('refuse', refusal, {})).rejects.toMatchObject({ name: 'Refused', ...refusal });
    expect(await call('work', 1500, { limitMs: 1000 })).toBe(1500);
  });

  it('loads the plugins again after it was ended for being idle', async () => {
    const plugin = save(folder, 'plugin.cjs', pluginSource(moduleSource('test.plain')));
    pool = open({ catalogue: await loadCatalogue([plugin]), idleMs: 50 });
    const [first] = await call('describe', 'test.plain', {});
    await new Promise((resolve) => setTimeout(resolve, 100));
    const [second, id] = await call('describe', 'test.plain', {});
    expect([second === first, id]).toEqual([false, 'test.plain']);
  });
});

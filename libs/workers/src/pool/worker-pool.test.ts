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
    pool = open({ paceMs: 25 });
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

  it('keeps paced requests apart, and lets others through between them', async () => {
    void run('one', { paced: true });
    void run('two', { paced: true });
    await finishOne();
    void run('person', { dueInMs: 9000 });
    await finishOne();
    await pass(24);
    expect(started).toEqual(['one', 'person']);
    await pass(1);
    expect(started).toEqual(['one', 'person', 'two']);
  });

  it('hurries the running task only for an urgent request that is due and still waiting', async () => {
    const hurry = jest.spyOn(WorkerThread.prototype, 'hurry');
    void run('served at once', { dueInMs: 10, urgent: true });
    run('not urgent', { dueInMs: 10 }).catch(() => undefined);
    run('on the clock', { dueInMs: 100, urgent: true }).catch(() => undefined);
    await pass(99);
    expect(hurry).not.toHaveBeenCalled();
    await pass(1);
    expect(hurry).toHaveBeenCalledTimes(1);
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

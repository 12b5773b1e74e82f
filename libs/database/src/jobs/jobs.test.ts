import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { createTestDatabase } from '../../../../test/database';
import { Database } from '../database';
import { DatabaseUnavailable } from '../unavailable';
import { JOB_DEFAULTS, type JobSettings } from './job';
import { JobTable } from './job-table';
import { Jobs } from './jobs';
import { jobsSchema } from './schema';

let test, second, logged;
const nodes = [];
beforeAll(async () => {
  test = await createTestDatabase([jobsSchema]);
  second = await Database.open({ url: test.url, schemas: [jobsSchema] });
});
beforeEach(() => (logged = jest.spyOn(Logger.prototype, 'error').mockClear().mockImplementation()));
afterEach(async () => {
  await Promise.all(nodes.splice(0).map((jobs) => jobs.onModuleDestroy()));
  await sql('DELETE FROM jobs');
});
afterAll(() => second.close().then(test.drop));

const sql = async (text) => (await test.database.pool.query(text)).rows;
const expire = () => sql(`UPDATE jobs SET leased_until = now() - interval '1 second' WHERE lease IS NOT NULL`);
/** Claims made through it are never renewed, like those of a dead node. */
const table = () => new JobTable(test.database, { ...JOB_DEFAULTS, leaseMs: 3600_000 });

/** Alternates between two pools. Leases run out only when a test says so. */
function node(run?, settings: Partial<JobSettings> = {}) {
  const jobs = new Jobs(nodes.length % 2 ? second : test.database, { pollMs: 10, leaseMs: 3600_000, ...settings });
  if (run) jobs.register({ name: 'sum', run });
  nodes.push(jobs);
  return jobs;
}

async function until(read) {
  for (;;) {
    const found = await read();
    if (found) return found;
    await sleep(10);
  }
}
const ended = (id) =>
  until(() =>
    table()
      .find(id)
      .then((job) => job.status !== 'running' && job),
  );
const reaches = (id, done) => until(async () => (await table().find(id)).progress.done === done);
const aborted = async (signal) => signal.aborted || once(signal, 'abort');

const savesAndWaits = async ({ save, signal }) => {
  await save('first', 1);
  await aborted(signal);
  signal.throwIfAborted();
};
const echoes = async ({ input, checkpoints }) => ({ input, checkpoints });

it('does a job on one node that was given to another, and keeps its JSON as it was', async () => {
  const input = { zebra: [1], a: 'NUL \0 and half a pair \ud800' };
  const id = await node(echoes, { runsJobs: false }).submit('sum', input, 2 ** 40);
  expect(await nodes[0].find(id)).toMatchObject({ status: 'running', waiting: true, result: null, endedAt: null });
  node(echoes);
  const job = await ended(id);
  expect(job).toMatchObject({ status: 'done', waiting: false, error: null, progress: { done: 2 ** 40 } });
  expect(JSON.stringify(job.result.input)).toBe(JSON.stringify(input));
});

it('does each job once, oldest first and one at a time on a node, and leaves other kinds alone', async () => {
  const front = node();
  const other = await front.submit('other', null, 1);
  const ids = [];
  for (let number = 0; number < 20; number++) ids.push(await front.submit('sum', number, 1));
  const inputsByNode = [[], []];
  for (const inputs of inputsByNode) {
    node(async ({ input }) => {
      inputs.push(input);
      await sleep(5);
      return inputs.push(input);
    });
  }
  await Promise.all(ids.map(ended));
  for (const inputs of inputsByNode) expect(inputs).toEqual(inputs.toSorted((a, b) => a - b));
  expect(inputsByNode.flat().sort((a, b) => a - b)).toEqual(ids.flatMap((_, number) => [number, number]));
  expect(await front.find(other)).toMatchObject({ waiting: true });
});

it('stops the work when another node cancels it, and goes on to the next job', async () => {
  const worker = node((attempt) => (attempt.input === 'slow' ? savesAndWaits(attempt) : echoes(attempt)));
  const [slow, next] = [await worker.submit('sum', 'slow', 5), await worker.submit('sum', 'quick', 5)];
  await reaches(slow, 1);
  const cancelled = await node().cancel(slow);
  expect(cancelled).toMatchObject({ status: 'cancelled', progress: { done: 1, total: 5 }, result: null, error: null });
  const done = await ended(next);
  expect([await worker.cancel(next), await worker.cancel(slow)]).toEqual([done, cancelled]);
  expect(logged).not.toHaveBeenCalled();
});

it('releases a job at each shutdown, however many there are', async () => {
  const id = await node().submit('sum', 7, 5);
  for (let restart = 0; restart < 5; restart++) {
    const worker = node(({ signal }) => aborted(signal).then(() => signal.throwIfAborted()));
    await until(async () => !(await worker.find(id)).waiting);
    await worker.onModuleDestroy();
    expect(await worker.find(id)).toMatchObject({ status: 'running', waiting: true });
  }
  node(echoes);
  expect(await ended(id)).toMatchObject({ status: 'done' });
});

it("resumes a dead node's job from its checkpoints, and lets that node write nothing more", async () => {
  const id = await node().submit('sum', 7, 5);
  const stale = await table().claim('sum');
  await stale.save('a', 1);
  await stale.save('b', 2);
  expect(await table().claim('sum')).toBeNull();
  await expire();
  const successor = node(savesAndWaits);
  await reaches(id, 1);

  const failure = { code: 'late', detail: 'Too late.' };
  const writes = [stale.renew(), stale.save('c', 3), stale.finish('stale'), stale.fail(failure), stale.release()];
  expect(await Promise.all(writes)).toEqual(Array(5).fill(false));
  expect(await successor.find(id)).toMatchObject({ status: 'running', waiting: false, progress: { done: 1 } });
  await successor.onModuleDestroy();
  node(echoes);
  expect((await ended(id)).result).toEqual({ input: 7, checkpoints: ['a', 'b', 'first'] });
});

it('renews its lease while it works, and stops once another node has it', async () => {
  let stopped = false;
  const worker = node((attempt) => savesAndWaits(attempt).finally(() => (stopped = true)));
  const id = await worker.submit('sum', 7, 5);
  await reaches(id, 1);
  await expire();
  await until(async () => !(await worker.find(id)).waiting);
  expect(stopped).toBe(false);
  await sql('UPDATE jobs SET lease = gen_random_uuid()');
  await until(() => stopped);
  await worker.onModuleDestroy();
  expect(await worker.find(id)).toMatchObject({ status: 'running', waiting: false });
});

it.each([
  ['gives up a job that loses three nodes in a row', 3, null, { error: { code: 'too-many-attempts' } }],
  ['keeps one that loses two', 2, null, { status: 'done' }],
  ['keeps one that got further in between', 4, 2, { status: 'done' }],
])('%s', async (_, losses, savedAt, outcome) => {
  const id = await node().submit('sum', 7, 5);
  for (let loss = 0; loss < losses; loss++) {
    const lease = await table().claim('sum');
    if (loss === savedAt) await lease.save('a', 1);
    await expire();
  }
  node(echoes);
  expect(await ended(id)).toMatchObject(outcome);
});

it('tries again after an outage', async () => {
  const worker = node(async (attempt) => {
    if (attempt.checkpoints.length > 0) return echoes(attempt);
    await attempt.save('a', 1);
    throw new DatabaseUnavailable();
  });
  expect((await ended(await worker.submit('sum', 7, 5))).result).toEqual({ input: 7, checkpoints: ['a'] });
});

it('shows a refusal as the error, and only logs any other fault', async () => {
  const refusal = { code: 'no-good', detail: 'It is no good.' };
  const worker = node(async ({ input }) => {
    if (input === 'refuse') throw Object.assign(new Error(), refusal);
    await sql('INSERT INTO jobs SELECT * FROM jobs');
  });
  expect(await ended(await worker.submit('sum', 'refuse', 1))).toMatchObject({ status: 'failed', error: refusal });
  expect(logged).not.toHaveBeenCalled();
  expect((await ended(await worker.submit('sum', 'bug', 1))).error.code).toBe('internal-error');
  expect(logged).toHaveBeenCalledWith(expect.any(String), expect.stringContaining('duplicate key'));
});

it('bounds the unfinished jobs of a kind, even when requests race', async () => {
  const fronts = [node(null, { maxUnfinished: 3 }), node(null, { maxUnfinished: 3 })];
  const answers = await Promise.all(Array.from({ length: 16 }, (_, n) => fronts[n % 2].submit('sum', n, 1)));
  const ids = answers.filter(Boolean);
  expect(ids).toHaveLength(3);
  expect(await fronts[0].submit('other', 0, 1)).not.toBeNull();
  await fronts[0].cancel(ids[0]);
  expect(await fronts[1].submit('sum', 0, 1)).not.toBeNull();
});

it('clears a job a week after its end, and its checkpoints once it has ended', async () => {
  const front = node();
  const ids = [];
  for (const days of [8, 6, null]) {
    const id = await front.submit('sum', 0, 1);
    await (await table().claim('sum')).save('a', 1);
    if (days) await front.cancel(id);
    await sql(
      `UPDATE jobs SET created_at = '2020-01-01', ended_at = now() - ${days} * interval '1 day' WHERE id = '${id}'`,
    );
    ids.push(id);
  }
  node(echoes);
  await until(async () => (await sql('SELECT FROM job_checkpoints')).length === 1);
  expect(await Promise.all(ids.map((id) => front.find(id)))).toMatchObject([
    null,
    { status: 'cancelled' },
    { status: 'running' },
  ]);
});

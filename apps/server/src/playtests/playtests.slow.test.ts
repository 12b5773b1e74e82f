import { readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { playtest } from '@outflank/bots';
import { createCatalogue, loadCatalogue } from '@outflank/catalogue';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const forbidding = (id, body) => moduleSource(id, `strategy: () => ({ forbids: () => { ${body} } })`);
const plugin = save(
  pluginFolder(),
  'faulty.cjs',
  pluginSource(
    forbidding('test.loops', 'for (;;);'),
    forbidding('test.throws', `throw new Error('out of cheese');`),
    forbidding('test.leaks', 'for (const all = []; ; ) all.push(Array(10_000).fill(0.5));'),
    forbidding('test.exits', 'process.exit(3);'),
  ),
);

const TINY = { extends: 'standard', rules: { 'board-size': { rows: 4, columns: 4 } } };
const quick = { definition: TINY, games: 20, bot: 'random', seed: 5 };
const asAdmin = { token: ADMIN_TOKEN };

// The front node takes and reads jobs. Each test starts the nodes that do them.
let front;
const workers = [];
beforeAll(async () => {
  front = await startTestServer({
    catalogue: await loadCatalogue([plugin]),
    jobs: { runsJobs: false, maxUnfinished: 3 },
  });
});
afterEach(async () => {
  await Promise.all(workers.splice(0).map((node) => node.close()));
  await sql('DELETE FROM jobs');
});
afterAll(() => front.stop());

async function worker(playtests = {}, options = {}) {
  workers.push(await front.startNode({ jobs: { pollMs: 20, leaseMs: 600_000 }, playtests, ...options }));
  return workers.at(-1);
}
const sql = async (text) => (await front.database.pool.query(text)).rows;
const ask = (body) => front.call('POST', '/v1/playtests', { ...asAdmin, body });
const start = async (body) => (await front.post('/v1/playtests', ADMIN_TOKEN, body)).id;
async function until(id, holds) {
  for (;;) {
    const job = await front.get(`/v1/jobs/${id}`, ADMIN_TOKEN);
    if (holds(job)) return job;
    await sleep(20);
  }
}
const ended = (id) => until(id, ({ status }) => status !== 'running');

it('plays on another node, stays out of the log, and answers as OpenAPI says', async () => {
  const events = await sql('SELECT count(*) FROM events');
  const { status, body, headers } = await ask({ definition: TINY, games: 4 });
  expect([status, headers.location]).toEqual([202, `/v1/jobs/${body.id}`]);
  await worker();
  const job = await ended(body.id);
  const { result } = job;
  expect(job).toMatchObject({ kind: 'playtest', status: 'done', progress: { done: 4, total: 4 }, error: null });
  expect(result).toMatchObject({ variant: { name: null, revision: null }, bot: { id: 'mcts' }, games: 4 });
  expect(result.wins.black + result.wins.white + result.draws).toBe(4);
  expect(result.verdict).toMatch(/^No seat has a significant advantage/);
  expect(await sql('SELECT count(*) FROM events')).toEqual(events);

  const [sample] = result.samples;
  const { state } = await front.post('/v1/preview', ADMIN_TOKEN, {
    definition: TINY,
    moves: sample.moves,
    seed: sample.seed,
  });
  expect(state.result).toMatchObject({ winners: sample.winners, score: sample.score });
  const { schemas } = (await front.get('/openapi.json')).components;
  const answers = { JobDto: job, PlaytestResultDto: result, SampleGameDto: sample, GameLengthsDto: result.plies };
  for (const [name, answer] of Object.entries(answers)) {
    expect([name, Object.keys(answer).sort()]).toEqual([name, schemas[name].required.toSorted()]);
  }
  // The seed that was drawn for it repeats it.
  expect((await ended(await start({ definition: TINY, games: 4, seed: result.seed }))).result).toEqual(result);
});

it('gives the result of an uninterrupted run, under the revision it began with, through a shutdown and a lost lease', async () => {
  const { body: published } = await front.putVariant('tiny', TINY);
  const asked = { games: 600, bot: 'random', seed: 11 };
  const id = await start({ variant: 'tiny', ...asked });
  await front.putVariant('tiny', { extends: 'anti' });

  const first = await worker({ chunkMs: 0 });
  await until(id, ({ progress }) => progress.done > 0);
  await first.close();
  const { progress: left } = await until(id, ({ waiting }) => waiting);

  await worker({ chunkMs: 0 });
  await until(id, ({ progress }) => progress.done > left.done);
  // As if a third node had taken it, and died.
  const [taken] = await sql(`UPDATE jobs SET lease = gen_random_uuid(), leased_until = now() RETURNING status`);
  expect(taken.status).toBe('running');
  await worker({ threads: 2 });

  const whole = playtest(createCatalogue(), { variant: published, ...asked });
  expect((await ended(id)).result).toEqual({ variant: { name: 'tiny', revision: 1, hash: published.hash }, ...whole });
}, 180_000);

it('is cancelled from another node, which frees the one that was playing', async () => {
  await worker();
  const [long, next] = [await start({ variant: 'standard', games: 100_000, bot: 'random' }), await start(quick)];
  await until(long, ({ progress }) => progress.done > 0);
  expect(await front.get(`/v1/jobs/${next}`, ADMIN_TOKEN)).toMatchObject({ status: 'running', waiting: true });
  const { body: cancelled } = await front.call('DELETE', `/v1/jobs/${long}`, asAdmin);
  expect(cancelled).toMatchObject({ status: 'cancelled', result: null });
  expect(await ended(next)).toMatchObject({ status: 'done' });
  expect(await ended(long)).toEqual(cancelled);
});

it.each([
  ['test.throws', {}, 'contract-violated', /`test.throws` threw: out of cheese/],
  ['test.loops', { stuckMs: 3000 }, 'playtest-stuck', /no further for 3 s/],
  ['test.leaks', { memoryMb: 96 }, 'out-of-memory', /more than 96 MB/],
  ['test.exits', {}, 'contract-violated', /exited with code: 3/],
])('fails the job for %s, and the node goes on', async (module, settings, code, detail) => {
  await worker(settings);
  const bad = await start({ ...quick, definition: { ...TINY, rules: { ...TINY.rules, [module]: {} } } });
  const next = await start(quick);
  expect(await ended(bad)).toMatchObject({ status: 'failed', error: { code, detail: expect.stringMatching(detail) } });
  expect(await ended(next)).toMatchObject({ status: 'done' });
});

it('fails rather than play other rules, or another bot, than it was asked to', async () => {
  const plugged = await start({ ...quick, definition: { extends: 'mini', rules: { 'test.throws': {} } } });
  const old = await start(quick);
  await sql(`UPDATE jobs SET input = jsonb_set(input::jsonb, '{bot,version}', '0') WHERE id = '${old}'`);
  await worker({}, { catalogue: createCatalogue() });
  expect([(await ended(plugged)).error.code, (await ended(old)).error.code]).toEqual([
    'rules-unavailable',
    'bot-changed',
  ]);
});

it('lowers the priority of its own thread alone, where the system can', async () => {
  const own = getPriority();
  const lowest = () =>
    readdirSync('/proc/self/task').filter(
      (id) => readFileSync(`/proc/self/task/${id}/stat`, 'utf8').split(') ')[1].split(' ')[16] === '19',
    );
  await worker({ niceness: 19 });
  await until(await start({ ...quick, games: 100_000 }), () => process.platform !== 'linux' || lowest().length > 0);
  expect(getPriority()).toBe(own);
});

it.each([
  [{}, 400, 'invalid-request', /Give variant or definition/],
  [{ variant: 'mini', definition: TINY }, 400, 'invalid-request', /not both/],
  [{ variant: 'mini', games: 0 }, 400, 'invalid-request', /from 1 to 100000/],
  [{ variant: 'mini', games: 100_001 }, 400, 'invalid-request', /from 1 to 100000/],
  [{ variant: 'mini', seed: -1 }, 400, 'invalid-request', /seed must be/],
  [{ variant: 'minni' }, 404, 'not-found', /did you mean `mini`/],
  [{ variant: 'mini', bot: 'gready' }, 422, 'unknown-bot', /did you mean `greedy`/],
  [{ definition: { extends: 'mini', rules: { tours: {} } } }, 422, 'invalid-variant', /did you mean `torus`/],
])('refuses %j at once', async (body, status, code, detail) => {
  expect(await ask(body)).toMatchObject(problem(status, code, { detail: expect.stringMatching(detail) }));
  expect(await sql('SELECT FROM jobs')).toEqual([]);
});

it('refuses more playtests than may wait', async () => {
  for (let count = 0; count < 3; count++) await start(quick);
  expect(await ask(quick)).toMatchObject(problem(503, 'unavailable'));
});

it('is for admins, and knows no job by a wrong id', async () => {
  const path = `/v1/jobs/${await start(quick)}`;
  const { token } = await front.key('analyst');
  expect(await front.call('POST', '/v1/playtests', { token, body: quick })).toMatchObject(problem(403, 'forbidden'));
  for (const method of ['GET', 'DELETE']) {
    expect(await front.call(method, path, { token })).toMatchObject(problem(403, 'forbidden'));
    for (const id of ['7', '00000000-0000-4000-8000-000000000000']) {
      expect(await front.call(method, `/v1/jobs/${id}`, asAdmin)).toMatchObject(problem(404, 'not-found'));
    }
  }
});

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { loadCatalogue } from '@outflank/catalogue';
import { WorkerThread } from '@outflank/workers';
import { BOT_THREADS } from '../../../../libs/games/src/bots/bot-threads';
import { gameWithBots, publish, stateWhen, until } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { problem, startTestServer } from '../../../../test/server';

const folder = pluginFolder();
const gate = join(folder, 'gate');
const waits = `strategy: () => ({ mayPass() {
  while (!require('node:worker_threads').isMainThread && require('node:fs').existsSync(${JSON.stringify(gate)}))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  return false;
} })`;
const plugin = save(folder, 'rules.cjs', pluginSource(moduleSource('test.waits', waits)));
const own = getPriority();

let server, ada, bo, held, asked, searches;
beforeAll(async () => {
  const bots = { threads: 1, queueLength: 3, perCaller: 2, graceMs: 50_000, niceness: { seats: 1, advice: 2 } };
  server = await startTestServer({ catalogue: await loadCatalogue([plugin]), bots });
  [ada, bo] = [await server.player('Ada'), await server.player('Bo')];
  await publish(server, { name: 'waits', extends: 'standard', rules: { 'test.waits': {} } });
  held = { gameId: (await server.game({ black: ada, white: bo }, { variant: 'waits' })).id, bot: 'random' };
});
beforeEach(() => {
  writeFileSync(gate, '');
  asked = jest.spyOn(server.app.get(BOT_THREADS), 'hint');
  searches = jest.spyOn(WorkerThread.prototype, 'call');
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.stop());

const hint = ({ token }) => server.call('POST', '/v1/hints', { token, body: held });

it("refuses hints beyond its queue but for a caller's first, and keeps no bot seat waiting for them", async () => {
  const accepted = [hint(ada), hint(ada), hint(bo)];
  await until(() => asked.mock.calls.length === 3);
  const refused = [await hint(ada), await hint(bo)];
  expect(refused).toMatchObject([problem(429, 'rate-limited'), problem(503, 'unavailable')]);
  expect(refused.map(({ headers }) => headers['retry-after'])).toEqual(['1', '1']);
  accepted.push(hint(await server.player('Cy')));
  await until(() => asked.mock.calls.length === 6);

  await stateWhen(server, await gameWithBots(server, ada, { black: 'random', white: null }), ({ ply }) => ply === 1);
  rmSync(gate);
  expect((await Promise.all(accepted)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
});

it('drops a waiting hint whose caller has gone, and cuts short one in progress', async () => {
  const hurry = jest.spyOn(WorkerThread.prototype, 'hurry');
  const leaving = new AbortController();
  const headers = { authorization: `Bearer ${ada.token}`, 'content-type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify(held), signal: leaving.signal };
  const left = Promise.allSettled([1, 2].map(() => fetch(`${server.url}/v1/hints`, request)));
  await until(() => asked.mock.calls.length === 2);
  leaving.abort();
  await left;
  await until(() => asked.mock.calls.every(([, { signal }]) => signal.aborted));
  rmSync(gate);
  expect((await hint(bo)).status).toBe(200);
  expect([searches.mock.calls.length, hurry.mock.calls.length, server.logs]).toEqual([2, 1, []]);
});

it('lowers the priority of its threads on Linux, and never that of the server', async () => {
  rmSync(gate);
  await hint(ada);
  await stateWhen(server, await gameWithBots(server, ada, { black: 'random', white: null }), ({ ply }) => ply === 1);
  expect(getPriority()).toBe(own);
  const niceOf = (id) => Number(readFileSync(`/proc/self/task/${id}/stat`, 'utf8').split(') ')[1].split(' ')[16]);
  const linux = process.platform === 'linux';
  const all = linux ? readdirSync('/proc/self/task').map(niceOf) : [own];
  const expected = linux ? [own, own + 1, own + 2].map((nice) => Math.min(19, nice)) : [own];
  expect(all).toEqual(expect.arrayContaining(expected));
});

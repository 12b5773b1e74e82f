import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Projections } from '@outflank/event-store';
import { startTestServer } from '../../../../test/server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

/** Outflank's own series, without their prefix. */
async function scrape(): Promise<Record<string, number>> {
  const { text } = await server.call('GET', '/metrics');
  return Object.fromEntries([...text.matchAll(/^outflank_(.*) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
}

const requests = (method, route, status) =>
  `http_request_duration_seconds_count{method="${method}",route="${route}",status="${status}"}`;

it('counts requests by their pattern, and the commands and events that they stored', async () => {
  const before = await scrape();
  const seats = { black: await server.player(), white: await server.player() };
  await server.play(await server.game(seats), seats, ['f5', 'd6']);
  for (const path of ['/Ada', '/Bo?name=Ada']) await server.call('GET', path);

  const after = await scrape();
  expect(after).toMatchObject({
    [requests('POST', '/v1/games/:id/play', 200)]: 2,
    [requests('GET', 'unmatched', 404)]: 2,
    database_up: 1,
  });
  const grown = ['commands_total{outcome="appended"}', 'append_batches_total', 'events_appended_total', 'log_head'];
  expect(grown.map((name) => after[name] - before[name])).toEqual([4, 4, 6, 6]);
});

it('counts open streams, and tells a reader that was dropped from one that left', async () => {
  const { id } = await server.game({ black: await server.player() });
  const follow = async () => {
    const arrived = once(server.app.getHttpServer(), 'request');
    const { body } = await fetch(`${server.url}/v1/games/${id}/stream`);
    const [request, response] = await arrived;
    const closings = [request, response].map((half) => new Promise((closed) => half.once('close', closed)));
    return { body, response, closed: Promise.all(closings) };
  };
  const [leaving, stalling] = [await follow(), await follow()];
  expect(await scrape()).toMatchObject({ streams_open: 2 });

  await leaving.body.cancel();
  stalling.response.destroy();
  await Promise.all([leaving.closed, stalling.closed]);
  expect(await scrape()).toMatchObject({ streams_open: 0, stream_readers_dropped_total: 1 });
});

it('answers while the database fails or is silent, without stale figures and with one query for all scrapes', async () => {
  const status = jest.spyOn(server.app.get(Projections), 'status').mockRejectedValueOnce(new Error('away'));
  const failed = await scrape();
  expect(failed.database_up).toBe(0);
  expect(Object.keys(failed).join()).not.toMatch(/log_head|projection_lag/);

  let giveUp;
  status.mockClear().mockReturnValueOnce(new Promise((_answer, fail) => (giveUp = fail)));
  expect(await Promise.all([scrape(), scrape()])).toMatchObject([{ database_up: 0 }, { database_up: 0 }]);
  expect(status).toHaveBeenCalledTimes(1);
  giveUp(new Error('away'));
  expect(await scrape()).toMatchObject({ database_up: 1 });
});

it('says whether a replica answers, only where one is set', async () => {
  expect(await scrape()).not.toHaveProperty('replica_up');
  const sameDatabase = `${server.databaseUrl}?application_name=replica`;
  const missing = Object.assign(new URL(server.databaseUrl), { pathname: 'no_such_database' }).href;
  for (const [readUrl, up] of [
    [sameDatabase, 1],
    [missing, 0],
  ]) {
    const other = await startTestServer({ readUrl });
    const { text } = await other.call('GET', '/metrics').finally(other.stop);
    expect(text).toContain(`\noutflank_replica_up ${up}\n`);
  }
});

it('has every metric that the docs name, and none of its own that they do not list', async () => {
  const { text } = await server.call('GET', '/metrics');
  const served = [...text.matchAll(/^# TYPE (\S+)/gm)].map(([, name]) => name);
  const page = readFileSync(join(__dirname, '../../../../docs/operator/monitoring.md'), 'utf8');
  const listed = [...page.matchAll(/^\| `(outflank_\w+)` +\| (?:counter|gauge|histogram)/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual(served.filter((name) => name.startsWith('outflank_')).sort());

  const named = page
    .match(/\b(?:outflank|process|nodejs)_[a-z]\w+/g)
    .map((name) => name.replace(/_(count|bucket)$/, ''));
  expect(served).toEqual(expect.arrayContaining(named));
});

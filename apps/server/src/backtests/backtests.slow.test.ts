import { rmSync } from 'node:fs';
import { importGames } from '@outflank/archive';
import { loadCatalogue } from '@outflank/catalogue';
import { OutflankClient } from '@outflank/client';
import { holdProjections } from '@outflank/event-store';
import { fileInMemory } from '@outflank/records';
import { copiesOf, gameWithBots, publish, until, WIPE_OUT } from '../../../../test/games';
import { moduleSource, pluginFolder, pluginSource, save } from '../../../../test/plugins';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';
import { startAnalysedServer } from '../../../../libs/analytics/test/analysed-server';

const ANTI = { variant: 'anti', on: 'standard' };
const ON_IMPORTS = { ...ANTI, on: 'tournament' };

async function ended(client, { id }) {
  let job;
  await until(async () => (job = await client.jobs.get(id)).status !== 'running', 120_000);
  return job;
}

describe('a backtest', () => {
  let server, admin;
  const resultOf = async (body) => (await ended(admin, await admin.jobs.startBacktest(body))).result;
  const post = (body, token = ADMIN_TOKEN) => server.call('POST', '/v1/backtests', { token, body });
  beforeAll(async () => {
    server = await startAnalysedServer();
    admin = new OutflankClient({ url: server.url, token: ADMIN_TOKEN });
  });
  afterAll(() => server.stop());

  it('replays the games that analytics count, without waiting for them, and adds nothing to the log', async () => {
    const { black, white } = server.seats;
    const whole = WIPE_OUT.join(' ');
    const first = await server.played(whole);
    await server.played(whole, undefined, { rules: { clock: { initialSeconds: 600 } }, listed: false });
    await server.played('f5', 'black');
    await server.played(whole);
    await server.played('f5');
    await server.voided(await server.played(whole));
    await server.played('', 'black', { rules: { 'starting-player': { seat: 'white' } } });
    await server.played('f5', 'black', { variant: 'anti' });
    const withBot = await gameWithBots(server, black, { black: null, white: 'random' });
    await server.post(`/v1/games/${withBot.id}/resign`, black.token);
    const { state: fork } = await server.post(`/v1/games/${first}/fork`, black.token, { ply: 2, seat: 'black' });
    await server.post(`/v1/games/${fork.id}/join`, white.token, {});
    await server.post(`/v1/games/${fork.id}/resign`, white.token);
    expect((await server.query('results?variant=standard')).games).toBe(4);

    await server.database.dataSource.transaction(async (manager) => {
      await holdProjections(manager, ['analytics']);
      await server.played(whole);
      const result = await resultOf(ANTI);
      expect(result).toMatchObject({ games: 5, refused: 0, endedEarly: 0, winnerChanged: 4, unfinished: 1 });
      expect(result).toMatchObject({ draft: { name: 'anti', revision: 1 }, counted: 5, seed: null });
      expect(result.samples[0]).toMatchObject({ gameId: first, ply: 9 });
      expect((await admin.analytics.status()).head).toBe(result.asOf);
    });
  });

  it('takes all revisions, or one', async () => {
    await publish(server, { name: 'club', extends: 'standard' });
    await server.played(WIPE_OUT.join(' '), undefined, { variant: 'club' });
    await publish(server, { name: 'club', extends: 'anti' });
    expect(await resultOf({ variant: 'club', on: 'club' })).toMatchObject({ games: 1, winnerChanged: 1 });
    expect(await resultOf({ variant: 'club', on: 'club', revision: 2 })).toMatchObject({ games: 0, samples: [] });
  });

  it('draws the same sample from the same seed', async () => {
    await server.imported(copiesOf(9, 30));
    const idsOf = async (seed) => {
      const result = await resultOf({ ...ON_IMPORTS, sample: 4, seed });
      expect(result).toMatchObject({ games: 4, seed });
      return result.samples.map(({ gameId }) => gameId);
    };
    const ids = await idsOf(1);
    expect(await idsOf(1)).toEqual(ids);
    expect(await idsOf(2)).not.toEqual(ids);
  });

  it('refuses a bad request at once', async () => {
    expect(await post(ANTI, server.seats.black.token)).toMatchObject(problem(403, 'forbidden'));
    for (const [body, status, code] of [
      [{ on: 'standard' }, 400, 'invalid-request'],
      [{ variant: 'anti' }, 400, 'invalid-request'],
      [{ ...ANTI, sample: 0 }, 400, 'invalid-request'],
      [{ ...ANTI, on: 'standart' }, 404, 'not-found'],
      [{ ...ANTI, revision: 9 }, 404, 'not-found'],
      [{ ...ANTI, on: 'santorini' }, 422, 'other-game-type'],
      [{ definition: { extends: 'standard', rules: { nothing: {} } }, on: 'standard' }, 422, 'invalid-variant'],
    ])
      expect(await post(body)).toMatchObject(problem(status, code));
  });
});

describe('a backtest of slow rules', () => {
  const GAMES = 400;
  const forbidding = (id, body) => moduleSource(id, `strategy: () => ({ forbids: () => { ${body} } })`);
  const folder = pluginFolder();
  /** While this file exists, `test.naps` is too slow for any machine to finish before the first checkpoint. */
  const napping = save(folder, 'napping', '');
  const nap = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)';
  const plugin = save(
    folder,
    'slow.cjs',
    pluginSource(
      forbidding('test.loops', 'for (;;);'),
      forbidding('test.naps', `if (require('node:fs').existsSync(${JSON.stringify(napping)})) ${nap}; return false;`),
    ),
  );
  const under = (id) => ({ definition: { extends: 'anti', rules: { [id]: {} } }, on: 'tournament' });
  let front, admin, catalogue;
  const nodes = [];
  const worker = async (backtests = {}) =>
    nodes[nodes.push(await front.startNode({ jobs: { pollMs: 20 }, backtests })) - 1];
  beforeAll(async () => {
    catalogue = await loadCatalogue([plugin]);
    front = await startTestServer({ catalogue, jobs: { runsJobs: false } });
    admin = new OutflankClient({ url: front.url, token: ADMIN_TOKEN });
    const files = [{ file: fileInMemory('games', Buffer.from(copiesOf(9, GAMES))) }];
    await importGames(front.database, catalogue, files);
  });
  afterEach(() => Promise.all(nodes.splice(0).map((node) => node.close())));
  afterAll(() => front.stop());

  it('shows progress, and another node finishes it with each game once', async () => {
    await worker();
    const started = await admin.jobs.startBacktest(under('test.naps'));
    const saved = 'SELECT FROM job_checkpoints';
    await until(async () => (await front.database.pool.query(saved)).rowCount > 0, 120_000);
    await nodes.pop().close();
    const { status, progress } = await admin.jobs.get(started.id);
    expect({ status, total: progress.total }).toEqual({ status: 'running', total: GAMES });
    expect(progress.done).toBeGreaterThan(0);
    rmSync(napping);
    await worker();
    expect((await ended(admin, started)).result).toMatchObject({ games: GAMES, winnerChanged: GAMES });
  });

  it('is cancelled in the middle of a game, and the next one runs', async () => {
    await worker();
    const { id } = await admin.jobs.startBacktest(under('test.loops'));
    await until(async () => (await admin.jobs.get(id)).progress.total > 0, 120_000);
    expect(await admin.jobs.cancel(id)).toMatchObject({ status: 'cancelled', result: null });
    expect(await ended(admin, await admin.jobs.startBacktest(ON_IMPORTS))).toMatchObject({ result: { games: GAMES } });
  });

  it('does not count an attempt that got no further as a checkpoint', async () => {
    const { id } = await admin.jobs.startBacktest(under('test.loops'));
    const { pool } = front.database;
    await pool.query('UPDATE jobs SET attempts = 2 WHERE id = $1', [id]);
    await worker();
    await until(async () => (await admin.jobs.get(id)).progress.total > 0, 120_000);
    const { rows } = await pool.query('SELECT attempts FROM jobs WHERE id = $1', [id]);
    await admin.jobs.cancel(id);
    expect(rows).toEqual([{ attempts: 3 }]);
  });

  it('fails if a module is stuck', async () => {
    await worker({ stuckMs: 500 });
    const { error } = await ended(admin, await admin.jobs.startBacktest(under('test.loops')));
    expect(error.code).toBe('backtest-stuck');
  });
});

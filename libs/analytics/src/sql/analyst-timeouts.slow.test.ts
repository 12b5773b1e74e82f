import { Database } from '@outflank/database';
import { schemas } from '../../../../apps/server/src';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { createTestDatabase } from '../../../../test/database';
import { startTestServer } from '../../../../test/server';
import { unrestrictedSession } from '../../test/analyst';
import { projectionsOn, rebuild } from '../catch-up';
import { SQL_LIMITS } from './limits';
import { urlFor } from './login';
import { setUpRole } from './set-up-role';
import { withAnalystTimeouts } from './analyst-timeouts';

const ENDED = { code: '57P01' };

describe('a server', () => {
  let server, url;
  beforeAll(async () => {
    server = await startTestServer({ sql: { timeoutMs: 500 } });
    url = urlFor(await setUpRole(server.database), server.databaseUrl);
  });
  afterAll(() => server.stop());

  it('ends a long query and an open transaction, and leaves an idle connection alone', async () => {
    const [idle, busy, open] = await Promise.all([1, 2, 3].map(() => unrestrictedSession(url)));
    await idle.query('TABLE games');
    await open.query('BEGIN; TABLE games');
    await expect(busy.query('SELECT pg_sleep(600)')).rejects.toMatchObject(ENDED);
    expect(await open.ended).toMatchObject(ENDED);
    expect((await idle.query('TABLE status')).rowCount).toBe(1);
    await idle.end();
  });

  it('ends a request that commits as it goes', async () => {
    const session = await unrestrictedSession(url);
    await expect(session.query('BEGIN; SELECT pg_sleep(0.1); COMMIT;'.repeat(500))).rejects.toMatchObject(ENDED);
  });

  it('ends a session in another database', async () => {
    const stray = unrestrictedSession(Object.assign(new URL(url), { pathname: 'postgres' }).href);
    expect(await stray.then(({ ended }) => ended).catch((error) => error)).toMatchObject(ENDED);
  });
});

describe('with no server, an open transaction holds up', () => {
  let made, holder;
  beforeEach(async () => {
    made = await createTestDatabase(schemas);
    holder = await unrestrictedSession(urlFor(await setUpRole(made.database), made.url));
    await holder.query('BEGIN; TABLE games');
    jest.replaceProperty(SQL_LIMITS, 'timeoutMs', 200);
  });
  afterEach(() => {
    jest.restoreAllMocks();
    return made.drop();
  });

  it('a rebuild only until the limit', async () => {
    await rebuild(made.database, projectionsOn(made.database, createCatalogue()));
    expect(await holder.ended).toMatchObject(ENDED);
  });

  it('a migration only until the limit', async () => {
    class Widen1999000000000 {
      up(runner) {
        return runner.query('ALTER TABLE stats_games ADD wider integer');
      }
    }
    const later = withAnalystTimeouts({ entities: [], migrations: [Widen1999000000000] });
    await (await Database.open({ url: made.url, schemas: [...schemas, later] })).close();
    expect(await holder.ended).toMatchObject(ENDED);
    const { rows } = await made.database.pool.query('SELECT name FROM outflank_migrations ORDER BY id DESC LIMIT 1');
    expect(rows).toEqual([{ name: 'Widen1999000000000' }]);
  });
});

import { wilson } from '@outflank/bots';
import { OutflankClient } from '@outflank/client';
import { problem, startTestServer, type TestServer } from '../../../../test/server';
import { EXAMPLES } from '../examples/examples';

let server: TestServer;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it('describes every view and column that Postgres has, there as in the API', async () => {
  const { rows } = await server.database.pool.query(`
    SELECT relname AS name, obj_description(c.oid) AS description, json_agg(json_build_object(
      'name', attname, 'type', format_type(atttypid, atttypmod), 'description', col_description(c.oid, attnum)
    ) ORDER BY attnum) AS columns
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
    WHERE relnamespace = 'analytics'::regnamespace GROUP BY c.oid ORDER BY c.oid`);
  const { token } = await server.key('analyst');
  expect(await new OutflankClient({ url: server.url, token }).analytics.schema()).toEqual({
    views: rows,
    examples: EXAMPLES,
  });
  expect(rows.flatMap((view) => [view, ...view.columns]).filter(({ description }) => !description)).toEqual([]);
});

it('keeps the schema from players', async () => {
  const { token } = await server.player();
  expect(await server.call('GET', '/v1/analytics/schema', { token })).toMatchObject(problem(403, 'forbidden'));
});

it.each([
  [60, 100, 0.6],
  [0, 7, 0],
  [7, 7, 1],
  [2_000_000_000, 3_000_000_000, 0.6667],
  [0, 0, null],
])('gives %d of %d the same interval in SQL as the routes do', async (hits, total, share) => {
  const { rows } = await server.database.pool.query('SELECT * FROM analytics.wilson($1, $2)', [hits, total]);
  expect(rows).toEqual([{ share, ...wilson(hits, total) }]);
});

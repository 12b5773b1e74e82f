import { wilson } from '@outflank/bots';
import { OutflankClient } from '@outflank/client';
import { EXAMPLES } from '@outflank/schemas';
import { problem, startTestServer, type TestServer } from '../../../../test/server';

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

it('names the action of a move that has no verb', async () => {
  const { pool } = server.database;
  await pool.query(
    'INSERT INTO stats_moves (at, game_id, move, ply) SELECT now(), gen_random_uuid(), * FROM unnest($1::text[]) WITH ORDINALITY',
    [['d', 'f5', 'a7 c5', 'wall c3', 'pass']],
  );
  const { rows } = await pool.query('SELECT action FROM analytics.moves ORDER BY ply');
  expect(rows.map(({ action }) => action)).toEqual(['place', 'place', 'move', 'wall', 'pass']);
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

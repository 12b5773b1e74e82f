import { schemas } from '../../../../apps/server/src';
import { createTestDatabase } from '../../../../test/database';
import { maintainPositionIndex } from './position-index';

const HEAD = 2_000_000;
let database, drop;

beforeAll(async () => {
  ({ database, drop } = await createTestDatabase(schemas));
  await database.pool.query(`
    INSERT INTO events (sequence, at, version, schema_version, ends_command, stream, type, command, data)
    VALUES (${HEAD}, now(), 1, 1, true, 'other/a', 'Noted', 'Note', '{}')`);
});
afterAll(() => drop());

async function isBuiltAfter(through) {
  await database.dataSource.transaction((manager) => maintainPositionIndex(manager, through));
  return (
    (await database.pool.query(`SELECT FROM pg_indexes WHERE indexname = 'stats_moves_position_idx'`)).rowCount > 0
  );
}

it('is dropped only while more is ahead than behind, and built again at the end', async () => {
  const built = [];
  for (const through of [HEAD, 1_200_000, 900_000, 1_200_000, HEAD - 100]) built.push(await isBuiltAfter(through));
  expect(built).toEqual([true, true, false, false, true]);
});

it('is kept rather than waiting for a reader', async () => {
  await isBuiltAfter(HEAD);
  const reader = await database.pool.connect();
  await reader.query('BEGIN; SELECT FROM analytics.moves');
  expect(await isBuiltAfter(1).finally(() => reader.release(true))).toBe(true);
});

import { schemas } from '../../../../apps/server/src';
import { createTestDatabase } from '../../../../test/database';
import { KEPT_TABLES, LEFT_OUT_TABLES } from './tables';

it('keeps every table, or says why not', async () => {
  const { database, drop } = await createTestDatabase(schemas);
  // A sequence would show here too: a backup does not carry one's value.
  const { rows } = await database.pool
    .query(
      `SELECT oid::regclass::text AS name FROM pg_class WHERE relkind IN ('r', 'p', 'm', 'S')
       AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')`,
    )
    .finally(drop);
  const declared = [...KEPT_TABLES.map(({ name }) => name), ...Object.values(LEFT_OUT_TABLES).flat()];
  expect(rows.map(({ name }) => name).sort()).toEqual([...declared, 'outflank_migrations_id_seq'].sort());
});

import { type DataSource, type EntityManager, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { END_IF_ABANDONED } from './abandoned';
import { explainMissingRights } from './missing-rights';

// "outflank" in ASCII, as a bigint.
const MIGRATION_LOCK = 0x6f7574666c616e6bn;

export const nameOfMigration = (migration: MigrationInterface): string => migration.name ?? migration.constructor.name;

interface Migratable {
  readonly dataSource: DataSource;
  readonly schemas: readonly { afterMigrations?: (manager: EntityManager) => Promise<void> }[];
}

/** Runs every pending migration in one transaction. */
export async function migrate(database: Migratable): Promise<void> {
  await whileMigrating(database, (executor) => executor.executePendingMigrations(), END_IF_ABANDONED);
}

/**
 * A transaction in which no other node migrates. The lock belongs to that transaction,
 * because a pooler in transaction mode would leave a session's lock on someone else's connection.
 */
export async function whileMigrating<T>(
  { dataSource, schemas }: Migratable,
  work: (executor: MigrationExecutor, manager: EntityManager) => Promise<T>,
  settings = '',
): Promise<T> {
  try {
    // At a stricter level, the node that waited would not see what the other one did.
    return await dataSource.transaction('READ COMMITTED', async (manager) => {
      await manager.query(`SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; ${settings}`);
      await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK.toString()]);
      await executedMigrations(manager);
      const result = await work(new MigrationExecutor(dataSource, manager.queryRunner), manager);
      for (const schema of schemas) await schema.afterMigrations?.(manager);
      return result;
    });
  } catch (error) {
    throw await explainMissingRights(dataSource, error);
  }
}

/** The names of those that have run, in that order. One that this build does not know is an error. */
export async function executedMigrations({ dataSource, queryRunner }: EntityManager): Promise<string[]> {
  const executed = await new MigrationExecutor(dataSource, queryRunner).getExecutedMigrations();
  const names = executed.map(({ name }) => name).reverse();
  const known = new Set(dataSource.migrations.map(nameOfMigration));
  const unknown = names.filter((name) => !known.has(name));
  if (unknown.length > 0) {
    throw new Error(
      `This database was migrated by a newer Outflank: this one does not know ${unknown.sort().join(', ')}. ` +
        'Upgrade Outflank, or restore a backup from before that migration.',
    );
  }
  return names;
}

import { type DataSource, type EntityManager, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { END_IF_ABANDONED } from './abandoned';

// "outflank" in ASCII, as a bigint.
const MIGRATION_LOCK = 0x6f7574666c616e6bn;

export const nameOfMigration = (migration: MigrationInterface): string => migration.name ?? migration.constructor.name;

/** Runs every pending migration in one transaction. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await whileMigrating(dataSource, (executor) => executor.executePendingMigrations(), END_IF_ABANDONED);
}

/**
 * A transaction in which no other node migrates. The lock belongs to that transaction,
 * because a pooler in transaction mode would leave a session's lock on someone else's connection.
 */
export function whileMigrating<T>(
  dataSource: DataSource,
  work: (executor: MigrationExecutor, manager: EntityManager) => Promise<T>,
  settings = '',
): Promise<T> {
  // At a stricter level, the node that waited would not see what the other one did.
  return dataSource.transaction('READ COMMITTED', async (manager) => {
    await manager.query(`SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; ${settings}`);
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK.toString()]);
    await executedMigrations(manager);
    return work(new MigrationExecutor(dataSource, manager.queryRunner), manager);
  });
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

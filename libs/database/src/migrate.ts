import { type DataSource, MigrationExecutor } from 'typeorm';

// "outflank" in ASCII, as a bigint.
const MIGRATION_LOCK = 0x6f7574666c616e6bn;

/**
 * Runs every pending migration in one transaction. The lock belongs to that transaction,
 * because a pooler in transaction mode would leave a session's lock on someone else's connection.
 */
export async function migrate(dataSource: DataSource): Promise<void> {
  // At a stricter level, the node that waited would not see what the other one did.
  await dataSource.transaction('READ COMMITTED', async (manager) => {
    await manager.query('SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0');
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK.toString()]);

    const executor = new MigrationExecutor(dataSource, manager.queryRunner);
    const known = new Set(dataSource.migrations.map((migration) => migration.name ?? migration.constructor.name));
    const unknown = (await executor.getExecutedMigrations()).map(({ name }) => name).filter((name) => !known.has(name));
    if (unknown.length > 0) {
      throw new Error(
        `This database was migrated by a newer Outflank: this one does not know ${unknown.sort().join(', ')}. ` +
          'Upgrade Outflank, or restore a backup from before that migration.',
      );
    }
    await executor.executePendingMigrations();
  });
}

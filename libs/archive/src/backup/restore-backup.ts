import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, executedMigrations, whileMigrating } from '@outflank/database';
import { DatabaseError, escapeIdentifier, type PoolClient } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { EntityManager, MigrationExecutor } from 'typeorm';
import type { BackupHeader, OnRows } from './format';
import { BadBackup, type OpenBackup, type Part } from './read-backup';
import { identifierList, prepareToCopy, rowsIn } from './session';
import { KEPT_TABLES } from './tables';

/** A server that has just stopped may still show for a moment. */
const SERVER_CHECKS = 20;
const CHECK_EVERY_MS = 100;

const OTHER_SESSIONS = `
  SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'
    AND application_name IN ('outflank', current_setting('application_name'))`;

/**
 * Makes the tables as they were when the backup was taken, fills them, and migrates on: all in one transaction.
 * The projections are left empty. The database must have been opened as it is, and have no other connection yet.
 */
export function restoreBackup(database: Database, backup: OpenBackup, onProgress?: OnRows): Promise<void> {
  return whileMigrating(database, async (executor, manager) => {
    const client = await prepareToCopy(manager);
    await manager.query('SET LOCAL synchronous_commit = on');
    if ((await executedMigrations(manager)).length > 0) await clear(executor, manager);
    await makeTables(executor, manager, backup.header);
    await load(client, backup, onProgress);
    // Without statistics, the first plans on a large log would be those for an empty one.
    await manager.query(`ANALYZE ${identifierList(backup.header.tables.map(({ name }) => name))}`);
    await executor.executePendingMigrations();
  });
}

/** Drops the tables that a server's start created, since the backup may have an older schema. */
async function clear(executor: MigrationExecutor, manager: EntityManager): Promise<void> {
  if (await hasServer(manager)) {
    // A running server would go on answering from its caches of the old log.
    throw new Error(
      'Another Outflank is connected to this database. Stop every server, and restore into a database with no data. ' +
        'Behind a pooler, its idle connections count too.',
    );
  }
  await executor.executePendingMigrations();
  // Held until the commit, so that nothing is written between the check for data and the drop.
  await manager.query(`LOCK event_log_lock, ${identifierList(KEPT_TABLES.map(({ name }) => name))} IN EXCLUSIVE MODE`);
  for (const { name, data } of KEPT_TABLES) {
    if (!(await hasRow(manager, name, data))) continue;
    throw new Error(
      `This database already holds data (in ${name}), and a restore replaces none. ` +
        'Restore into a new one, with another --data-dir or --database-url.',
    );
  }
  for (let left = (await executedMigrations(manager)).length; left > 0; left--) await executor.undoLastMigration();
}

async function hasServer(manager: EntityManager): Promise<boolean> {
  for (let check = 0; check < SERVER_CHECKS; check++) {
    await manager.query('SELECT pg_stat_clear_snapshot()');
    if ((await manager.query<unknown[]>(OTHER_SESSIONS)).length === 0) return false;
    await sleep(CHECK_EVERY_MS);
  }
  return true;
}

async function hasRow(manager: EntityManager, table: string, condition: string): Promise<boolean> {
  const rows = await manager.query<unknown[]>(`SELECT FROM ${escapeIdentifier(table)} WHERE ${condition} LIMIT 1`);
  return rows.length > 0;
}

async function makeTables(executor: MigrationExecutor, manager: EntityManager, header: BackupHeader): Promise<void> {
  const pending = await executor.getPendingMigrations();
  for (const name of header.migrations) {
    for (const migration of pending.filter((each) => each.name === name)) await executor.executeMigration(migration);
  }
  for (const { name } of header.tables) {
    if (!KEPT_TABLES.some((kept) => kept.name === name)) throw new BadBackup(`is damaged: no backup has ${name}.`);
    // The backup's rows replace those that a migration made. The log refuses even a DELETE of no rows.
    if ((await rowsIn(manager, name)) > 0) await manager.query(`DELETE FROM ${escapeIdentifier(name)}`);
  }
}

async function load(client: PoolClient, backup: OpenBackup, onProgress?: OnRows): Promise<void> {
  let refusal: DatabaseError | undefined;
  for await (const part of backup.parts(onProgress)) {
    // After a row that Postgres refuses, the checksums at the end may still show that the file is to blame.
    if (refusal) continue;
    await copyIn(client, part).catch((error: unknown) => {
      if (!(error instanceof DatabaseError && /^2[23]/.test(error.code ?? ''))) throw error;
      refusal = error;
    });
  }
  if (refusal) throw new BadBackup(`holds a row that Postgres refuses: ${refusal.message}.`);
}

async function copyIn(client: PoolClient, { table, bytes }: Part): Promise<void> {
  const copy = client.query(
    copyFrom(`COPY ${escapeIdentifier(table.name)} (${identifierList(table.columns)}) FROM STDIN`),
  );
  await finished(copy.end(bytes));
}

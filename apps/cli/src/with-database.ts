import { Database, hasLocalPostgres, useLocalPostgres } from '@outflank/database';
import { schemas } from '@outflank/schemas';
import type { Command } from 'commander';
import { UsageError } from './failure';
import { type SettingFlags, readSettings, type Settings } from './settings/settings';
import { stopSignal } from './stop-signal';
import { warn } from './terminal';

export type DatabaseFlags = Pick<SettingFlags, 'databaseUrl' | 'dataDir'>;

/** Adds the flags that `withDatabase` reads. */
export function addDatabaseFlags(command: Command): Command {
  return command
    .option('--database-url <url>', 'a Postgres to use instead of the local one (DATABASE_URL)')
    .option('--data-dir <folder>', 'where the local database and the admin token are kept (OUTFLANK_DATA_DIR)');
}

/** Runs a job on `DATABASE_URL` or the shared local database. A stop signal abandons the job and still cleans up. */
export async function withDatabase<T>(flags: DatabaseFlags, work: (database: Database) => Promise<T>): Promise<T> {
  const interruption = async (): Promise<never> => {
    throw new Error(`Interrupted by ${await stopSignal()}.`);
  };
  return holdDatabase(readSettings(flags), { supervise: false }, (database) =>
    Promise.race([interruption(), work(database)]),
  );
}

/** For a job on what is already stored: it would succeed on a new database, and so hide a mistyped folder. */
export function requireData(flags: DatabaseFlags): void {
  const { databaseUrl, dataDir } = readSettings(flags);
  if (databaseUrl !== undefined || hasLocalPostgres(dataDir)) return;
  throw new UsageError(`There is no database in ${dataDir}. Name the server's with --data-dir or --database-url.`);
}

/** Keeps the database open for as long as `work` runs. `work` must end itself on `stopSignal()`. */
export async function holdDatabase<T>(
  { databaseUrl, dataDir, postgresBin }: Settings,
  {
    supervise,
    skipMigrations,
    log = warn,
  }: { supervise: boolean; skipMigrations?: boolean; log?: (line: string) => void },
  work: (database: Database, url: string) => Promise<T>,
): Promise<T> {
  const open = async (url: string): Promise<T> => {
    const database = await Database.open({ url, schemas, skipMigrations });
    try {
      return await work(database, url);
    } finally {
      await database.close();
    }
  };
  if (databaseUrl !== undefined) return open(databaseUrl);

  // The launcher looks in the environment, and the setting may have come from .env.
  if (postgresBin !== undefined) process.env.OUTFLANK_PG_BIN = postgresBin;
  // From here on, an unhandled signal would leave Postgres running.
  void stopSignal();
  const local = await useLocalPostgres({ dataDir, supervise, log });
  try {
    return await open(local.url);
  } finally {
    await local.release();
  }
}

import { createReadStream } from 'node:fs';
import { addAbortSignal, type Readable } from 'node:stream';
import { rebuild } from '@outflank/analytics';
import { BadBackup, type BackupHeader, checkBackup, openBackup, restoreBackup } from '@outflank/archive';
import { loadCatalogue } from '@outflank/catalogue';
import type { Catalogue } from '@outflank/rules';
import { allProjections, schemas } from '@outflank/schemas';
import type { Command } from 'commander';
import { messageOf, UsageError } from '../failure';
import { cannotRead } from '../file-errors';
import { withEventProgress } from '../progress-bar';
import { readSettings } from '../settings/settings';
import { abortOnStop } from '../stop-signal';
import { print, printJson, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, holdDatabase, withDatabase } from '../with-database';
import { describeBackup, backupSummary } from './backup-summary';

type RestoreFlags = DatabaseFlags & { dryRun?: true; rebuild: boolean; json?: true };

export function define(command: Command): void {
  addDatabaseFlags(command)
    .argument('<file>', 'a file that "outflank backup" wrote, or - for standard input')
    .option('--dry-run', 'check the file, and open no database')
    .option('--no-rebuild', 'leave the lobby and analytics for the server to fill as it runs')
    .option('--json', 'print the result as JSON')
    .action(restore);
}

async function restore(file: string, flags: RestoreFlags): Promise<void> {
  if (file === '-' && process.stdin.isTTY) throw new UsageError('Name a file, or pipe a backup in.');
  const { dryRun = false } = flags;
  // First, so that a bad plugin is reported before the long part.
  const catalogue = flags.rebuild && !dryRun ? await loadCatalogue(readSettings(flags).plugins) : null;
  const name = file === '-' ? 'The input' : file;
  const input = file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 256 * 1024 });
  const header = await checkOrRestore(chunksOf(input, file), flags)
    .catch((error: unknown) => {
      throw error instanceof BadBackup ? new Error(`${name} ${error.message}`, { cause: error }) : error;
    })
    .finally(() => input.destroy());
  // Before the rebuild, which may fail with the backup restored.
  if (!dryRun) warn(undoneSince(header));
  if (catalogue) await rebuildAll(catalogue, flags);

  if (flags.json) printJson({ ...backupSummary(header), dryRun });
  else print(`${dryRun ? `${name} is whole:` : 'Restored'} ${describeBackup(header)}.`);
}

const undoneSince = ({ takenAt }: BackupHeader): string =>
  `warning: Erasures and revocations since ${takenAt} are undone: those names are back, and those keys and replaced ` +
  'tokens work again. Erase, revoke and replace them again. Changes of password and suspensions are undone too.';

async function checkOrRestore(chunks: AsyncIterable<Buffer>, flags: RestoreFlags): Promise<BackupHeader> {
  // Before the database is opened, so that the wrong file leaves no local one behind.
  const backup = await openBackup(chunks, schemas);
  if (flags.dryRun) await withEventProgress('Checked', (onProgress) => checkBackup(backup, onProgress), 'rows');
  else {
    await holdDatabase(readSettings(flags), { supervise: false, skipMigrations: true }, (database) =>
      withEventProgress('Loaded', (onProgress) => restoreBackup(database, backup, onProgress), 'rows'),
    );
  }
  return backup.header;
}

/** A stop signal ends the input with an error, and that rolls the restore back. */
async function* chunksOf(input: Readable, file: string): AsyncGenerator<Buffer> {
  const signal = abortOnStop();
  try {
    yield* addAbortSignal(signal, input);
  } catch (error) {
    signal.throwIfAborted();
    throw cannotRead(file, error);
  }
}

async function rebuildAll(catalogue: Catalogue, flags: RestoreFlags): Promise<void> {
  try {
    await withDatabase(flags, (database) =>
      withEventProgress('Rebuilt', (onProgress) => rebuild(database, allProjections(database, catalogue), onProgress)),
    );
  } catch (error) {
    const state = 'The backup is restored, but the lobby and analytics are behind until a server catches them up.';
    throw new Error(`${messageOf(error)} ${state}`, { cause: error });
  }
}

import { takeBackup } from '@outflank/archive';
import type { Command } from 'commander';
import { UsageError } from '../failure';
import { readManifest } from '../manifest';
import { writeOutput } from '../output';
import { withEventProgress } from '../progress-bar';
import { readSettings } from '../settings/settings';
import { abortOnStop } from '../stop-signal';
import { print, printJson, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, holdDatabase, requireData } from '../with-database';
import { describeBackup, backupSummary } from './backup-summary';

export function define(command: Command): void {
  addDatabaseFlags(command)
    .argument('<file>', 'the .tar.gz file to write, or - for standard output')
    .option('--json', 'print the result as JSON')
    .action(backup);
}

async function backup(file: string, flags: DatabaseFlags & { json?: true }): Promise<void> {
  if (file === '-' && flags.json) throw new UsageError('--json needs a file, or the backup would mix with it.');
  if (file === '-' && process.stdout.isTTY) throw new UsageError('A backup is not text. Name a file, or use a pipe.');

  requireData(flags);
  const options = {
    release: readManifest().version,
    signal: abortOnStop(),
    write: (chunks: AsyncIterable<Buffer>) => writeOutput(chunks, file, { mode: 0o600 }),
  };
  const header = await holdDatabase(readSettings(flags), { supervise: false, skipMigrations: true }, (database) =>
    withEventProgress('Wrote', (onProgress) => takeBackup(database, { ...options, onProgress }), 'rows'),
  );
  if (flags.json) printJson(backupSummary(header));
  else if (file === '-') warn(`Wrote ${describeBackup(header)}.`);
  else print(`Wrote ${file}: ${describeBackup(header)}.`);
}

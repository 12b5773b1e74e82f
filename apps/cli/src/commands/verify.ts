import { loadCatalogue } from '@outflank/catalogue';
import { verifyLog, type Verification } from '@outflank/games';
import type { Command } from 'commander';
import { withEventProgress } from '../progress-bar';
import { readSettings } from '../settings/settings';
import { pluralize, print, printJson, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, requireData, withDatabase } from '../with-database';

export function define(command: Command): void {
  addDatabaseFlags(command).option('--json', 'print the result as JSON').action(verify);
}

async function verify(flags: DatabaseFlags & { json?: true }): Promise<void> {
  requireData(flags);
  const catalogue = await loadCatalogue(readSettings(flags).plugins);
  const found = await withDatabase(flags, (database) =>
    withEventProgress('Checked', (onProgress) => verifyLog(database, catalogue, onProgress)),
  );
  if (flags.json) printJson(found);
  else describe(found);
  if (found.events === 0) warn('warning: The log is empty. Is this the database that the server uses?');
  if (found.skipped > 0)
    warn(`Skipped ${pluralize(found.skipped, 'game')}, whose rules need a module that is not loaded.`);
  if (found.mismatches.length > 0) throw new Error('The log does not verify.');
}

function describe({ games, events, skipped, mismatches, unlisted }: Verification): void {
  for (const { sequence, stream, version, message } of mismatches) {
    print(stream === null ? message : `${stream}, version ${String(version)} (sequence ${sequence}): ${message}`);
  }
  if (unlisted > 0) print(`And ${unlisted} more.`);
  const summary = pluralize(mismatches.length + unlisted, 'mismatch', 'mismatches');
  print(`${pluralize(games, 'game')}, ${pluralize(events, 'event')}, ${skipped} skipped, ${summary}.`);
}

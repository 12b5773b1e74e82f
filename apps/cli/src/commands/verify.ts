import { loadCatalogue, pluginModulesOf } from '@outflank/catalogue';
import type { Database } from '@outflank/database';
import { checkPlugins, PluginChanged, verifyLog, type Verification } from '@outflank/games';
import type { Catalogue } from '@outflank/rules';
import { verifyTournament } from '@outflank/tournaments';
import { nameModules } from '@outflank/variants';
import type { Command } from 'commander';
import { EXIT } from '../failure';
import { withEventProgress } from '../progress-bar';
import { readSettings } from '../settings/settings';
import { pluralize, print, printJson, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, requireData, withDatabase } from '../with-database';

export function define(command: Command): void {
  addDatabaseFlags(command)
    .option('--accept-plugins', 'first let stored games go on under plugins whose behaviour has changed')
    .option('--json', 'print the result as JSON')
    .action(verify);
}

async function verify(flags: DatabaseFlags & { acceptPlugins?: true; json?: true }): Promise<void> {
  requireData(flags);
  const catalogue = await loadCatalogue(readSettings(flags).plugins);
  const { found, pluginsFit } = await withDatabase(flags, async (database) => ({
    pluginsFit: await comparePlugins(database, catalogue, flags.acceptPlugins === true),
    found: await withEventProgress('Checked', (onProgress) =>
      verifyLog(database, catalogue, onProgress, verifyTournament),
    ),
  }));
  if (flags.json) printJson(found);
  else describe(found);
  if (found.events === 0) warn('warning: The log is empty. Is this the database that the server uses?');
  for (const { games, ...module } of found.missing)
    warn(`Skipped ${pluralize(games, 'game')} without ${nameModules([module])}. Add its plugin to OUTFLANK_PLUGINS.`);
  if (found.mismatches.length > 0) throw new Error('The log does not verify.');
  if (!pluginsFit) throw new Error('A plugin has changed how stored games are played.');
  if (found.skipped > 0) process.exitCode = EXIT.skipped;
}

/** False if a server would refuse to start with these plugins. */
async function comparePlugins(database: Database, catalogue: Catalogue, accept: boolean): Promise<boolean> {
  try {
    const warnings = await checkPlugins(database, catalogue, pluginModulesOf(catalogue), { accept, dryRun: !accept });
    for (const line of warnings) warn(`warning: ${line}`);
    return true;
  } catch (error) {
    if (!(error instanceof PluginChanged)) throw error;
    warn(error.message);
    return false;
  }
}

function describe({ games, events, skipped, mismatches, unlisted }: Verification): void {
  for (const { sequence, stream, version, message } of mismatches) {
    print(stream === null ? message : `${stream}, version ${String(version)} (sequence ${sequence}): ${message}`);
  }
  if (unlisted > 0) print(`And ${unlisted} more.`);
  const summary = pluralize(mismatches.length + unlisted, 'mismatch', 'mismatches');
  print(`${pluralize(games, 'game')}, ${pluralize(events, 'event')}, ${skipped} skipped, ${summary}.`);
}

import { verifyLog, type Verification } from '@outflank/games';
import type { Command } from 'commander';
import { loadCatalogue } from '../../../server/src/game-types';
import { readSettings } from '../settings/settings';
import { print, printJson, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, withDatabase } from '../with-database';

const PROGRESS_MS = 5000;

export function define(command: Command): void {
  addDatabaseFlags(command).option('--json', 'print the result as JSON').action(verify);
}

async function verify(flags: DatabaseFlags & { json?: true }): Promise<void> {
  const catalogue = await loadCatalogue(readSettings(flags).plugins);
  const found = await withDatabase(flags, (database) => verifyLog(database, catalogue, occasionalProgress()));
  if (flags.json) printJson(found);
  else describe(found);
  if (found.skipped > 0) warn(`Skipped ${count(found.skipped, 'game')}, whose rules need a module that is not loaded.`);
  if (found.mismatches.length > 0) throw new Error('The log does not verify.');
}

function occasionalProgress(): (events: number, total: number) => void {
  let last = performance.now();
  return (events, total) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    warn(`Checked ${events} of ${total} events.`);
  };
}

function describe({ games, events, skipped, mismatches, unlisted }: Verification): void {
  for (const { sequence, stream, version, message } of mismatches) {
    print(stream === null ? message : `${stream}, version ${String(version)} (sequence ${sequence}): ${message}`);
  }
  if (unlisted > 0) print(`And ${unlisted} more.`);
  const verdict = count(mismatches.length + unlisted, 'mismatch', 'mismatches');
  print(`${count(games, 'game')}, ${count(events, 'event')}, ${skipped} skipped, ${verdict}.`);
}

const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

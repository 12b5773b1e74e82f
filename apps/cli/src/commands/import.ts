import { importGames, type ImportProgress, type ImportSummary, type FileToImport } from '@outflank/archive';
import { loadCatalogue, pluginModulesOf } from '@outflank/catalogue';
import { checkPlugins } from '@outflank/games';
import { formatCount } from '@outflank/records';
import type { Command } from 'commander';
import { encodingOption } from '../encoding-flag';
import { countOf, describeSummary, describeTotals } from '../import/describe-summary';
import { withFiles } from '../import/gather-files';
import { throttledLines, withProgress } from '../progress-bar';
import { readSettings } from '../settings/settings';
import { stopSignal } from '../stop-signal';
import { print, printJson, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, holdDatabase } from '../with-database';

const RUN_AGAIN = 'Only whole games were stored: run the same command again to finish.';

type ImportFlags = DatabaseFlags & { dryRun?: true; json?: true; encoding?: string };

export function define(command: Command): void {
  addDatabaseFlags(command)
    .argument('<paths...>', 'files, archives, folders, or - for standard input')
    .option('--dry-run', 'check and count the games, and store none')
    .addOption(encodingOption())
    .option('--json', 'print the result as JSON')
    .action(importPaths);
}

async function importPaths(paths: string[], flags: ImportFlags): Promise<void> {
  const { dryRun = false, encoding } = flags;
  const settings = readSettings(flags);
  const catalogue = await loadCatalogue(settings.plugins);
  const stop = new AbortController();

  const summary = await withFiles(paths, (files) => {
    // Signals are handled only from here, so that Ctrl-C ends the process at once while a pipe is being read.
    void stopSignal().then((name) => stop.abort(name));
    return holdDatabase(settings, { supervise: false }, async (database) => {
      if (!dryRun)
        for (const line of await checkPlugins(database, catalogue, pluginModulesOf(catalogue)))
          warn(`warning: ${line}`);
      return showingProgress(files, (onProgress) =>
        importGames(database, catalogue, files, { dryRun, encoding, signal: stop.signal, onProgress }),
      );
    });
  });

  if (flags.json) printJson(summary);
  else print(...describeSummary(summary));
  if (stop.signal.aborted) throw new Error(`Interrupted by ${String(stop.signal.reason)}. ${dryRun ? '' : RUN_AGAIN}`);
  if (countOf(summary, 'rejected') > 0)
    throw new Error(`Not all of it ${dryRun ? 'can' : 'could'} be imported: see what was rejected.`);
}

/** A bar on a terminal, and an occasional line anywhere else. */
async function showingProgress(
  files: readonly FileToImport[],
  work: (onProgress: (progress: ImportProgress) => void) => Promise<ImportSummary>,
): Promise<ImportSummary> {
  const total = files.reduce((sum, { file }) => sum + file.size, 0) || 1;
  const percent = (bytes: number): string => `${Math.floor((100 * bytes) / total)}%`;
  let latest: ImportSummary | undefined;
  const printLine = throttledLines();
  const report = ({ bytesRead, summary }: ImportProgress): void => {
    latest = summary;
    printLine(`Read ${percent(bytesRead)}: ${describeTotals(summary)}.`);
  };
  try {
    return await withProgress(
      total,
      (show) =>
        work((progress) => {
          report(progress);
          show(progress.bytesRead);
        }),
      (bytes) => `${percent(bytes)}, ${formatCount(latest?.imported ?? 0)} new`,
    );
  } catch (error) {
    if (latest && !latest.dryRun) warn(`Stopped at ${describeTotals(latest)}. ${RUN_AGAIN}`);
    throw error;
  }
}

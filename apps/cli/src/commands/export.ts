import { extname } from 'node:path';
import { EXPORT_FORMATS, EXPORT_TABLES, openExport } from '@outflank/analytics';
import type { ExportFormat, ExportTable } from '@outflank/analytics';
import { loadCatalogue } from '@outflank/catalogue';
import { formatCount } from '@outflank/records';
import { Argument, Option, type Command } from 'commander';
import { catchUpAnalytics } from '../catch-up';
import { UsageError } from '../failure';
import { writeOutput } from '../output';
import { readSettings } from '../settings/settings';
import { pluralize, print, printJson } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, requireData, withDatabase } from '../with-database';

type ExportFlags = DatabaseFlags & { format?: ExportFormat; out?: string; json?: true };

export function define(command: Command): void {
  addDatabaseFlags(command)
    .addArgument(new Argument('<table>', 'what to export').choices(EXPORT_TABLES))
    .addOption(new Option('--format <format>', "by the file's extension, or else ndjson").choices(EXPORT_FORMATS))
    .option('--out <file>', 'the file to write, in place of standard output')
    .option('--json', 'print the result as JSON')
    .action(exportTable);
}

async function exportTable(table: ExportTable, flags: ExportFlags): Promise<void> {
  const path = flags.out === '-' ? undefined : flags.out;
  const extension = extname(path ?? '').toLowerCase();
  const format = flags.format ?? EXPORT_FORMATS.find((known) => extension === `.${known}`) ?? 'ndjson';
  if (path === undefined && flags.json) throw new UsageError('--json needs --out, or the rows would mix with it.');
  if (path === undefined && format === 'parquet' && process.stdout.isTTY)
    throw new UsageError('Parquet is not text. Name a file with --out.');

  const { plugins, readUrl } = readSettings(flags);
  const catalogue = table === 'events' ? null : await loadCatalogue(plugins);
  const end = new AbortController();
  requireData(flags);
  const { rows, asOf, cursor } = await withDatabase(flags, async (database) => {
    if (catalogue) await catchUpAnalytics(database, catalogue);
    const { summary, chunks } = await openExport(readUrl ?? database.url, { table, format }, end.signal);
    await writeOutput(chunks, path, { isWanted: () => !end.signal.aborted });
    return summary;
  }).finally(() => end.abort());

  if (flags.json) printJson({ rows, asOf, cursor });
  else if (path !== undefined) {
    const count = pluralize(rows, 'row');
    print(`Wrote ${count} to ${path}, as of event ${formatCount(asOf)}. The feed carries on after ${cursor}`);
  }
}

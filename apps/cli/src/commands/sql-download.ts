import type { OutflankClient } from '@outflank/client';
import { writeOutput } from '../output';
import { pluralize, print } from '../terminal';

/** Writes a statement's whole answer to a file or to standard output, and gives its `asOf`. */
export async function downloadAnswer(
  { analytics }: OutflankClient,
  sql: string,
  format: 'csv' | 'parquet',
  path: string | undefined,
): Promise<number> {
  const download = await analytics.download(sql, format);
  try {
    await writeOutput(download.body, path);
  } catch (error) {
    // What a shell has redirected cannot be taken back.
    if (path === undefined && format === 'csv') await writeOutput(['\nERROR: this file is incomplete.\n']);
    // A file that cannot be opened leaves the body unread, and its connection open.
    await download.body.cancel().catch(() => undefined);
    throw error;
  }
  if (path !== undefined) print(`Wrote ${pluralize(download.rows ?? 0, 'row')} to ${path}.`);
  return download.asOf;
}

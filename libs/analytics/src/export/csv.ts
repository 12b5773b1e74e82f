import { printableLines } from '@outflank/safe-text';
import { stringify, type Options } from 'csv-stringify/sync';
import type { Encoder, ExportRow } from './columns';

/** A number with more digits than a double holds. */
export class ExactNumber {
  constructor(readonly digits: string) {}
}

const OPTIONS: Options = {
  // Text that a spreadsheet would run gets a leading apostrophe. A negative number does not.
  escape_formulas: true,
  // Empty text is "", so that it differs from null. A spreadsheet may also split at a semicolon or a tab, and would
  // run what follows.
  quoted_match: /^$|[;\t]/,
  cast: {
    boolean: String,
    date: (time) => time.toISOString(),
    object: (value) =>
      value instanceof ExactNumber ? { value: value.digits, escape_formulas: false } : JSON.stringify(value),
  },
};

/** A line for each row, the header included. Numbers must come as numbers; objects and arrays become JSON text. */
export function makeCsv(rows: readonly (readonly unknown[])[]): string {
  return printableLines(stringify(rows as unknown[][], OPTIONS));
}

export function csvEncoder(names: readonly string[]): Encoder {
  const header: ExportRow[] = [names];
  const take = (rows: readonly ExportRow[]): string => makeCsv([...header.splice(0), ...rows]);
  return { take, finish: () => take([]) };
}

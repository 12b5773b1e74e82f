import { printableLines } from '@outflank/safe-text';
import { stringify, type Options } from 'csv-stringify/sync';

const OPTIONS: Options = {
  // Text that a spreadsheet would run gets a leading apostrophe. A negative number does not.
  escape_formulas: true,
  // Empty text is "", so that it differs from null.
  quoted_match: /^$/,
  cast: { boolean: String, date: (time) => time.toISOString() },
};

/** A line for each row, the header included. Numbers must come as numbers; objects and arrays become JSON text. */
export function makeCsv(rows: readonly (readonly unknown[])[]): string {
  return printableLines(stringify(rows as unknown[][], OPTIONS));
}

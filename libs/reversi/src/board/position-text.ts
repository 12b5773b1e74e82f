import { quote } from '@outflank/rules';
import { pluralize } from '../pluralize';
import { Position } from './position';
import { MAX_SIDE } from './square';

export type ParsedPosition =
  | { readonly ok: true; readonly position: Position }
  | {
      readonly ok: false;
      readonly message: string;
      /** From 1, where one row is at fault. */ readonly row: number | null;
    };

const fault = (row: number | null, message: string): ParsedPosition => ({ ok: false, row, message });

/** Far more than the largest board needs, however it is spaced. */
export const MAX_TEXT = 20_000;

export function makePosition(position: Position): string {
  return `[${position
    .toRows()
    .map((row) => Array.from(row).join(' '))
    .join('/\n ')}]`;
}

/** Reads `[. X/O .]`. Spaces and line ends are optional, and the size comes from the text. */
export function parsePosition(text: string): ParsedPosition {
  if (text.length > MAX_TEXT) return fault(null, `A position is at most ${MAX_TEXT} characters long.`);
  const trimmed = text.trim();
  if (!trimmed.startsWith('[')) return fault(null, 'A position starts with `[`.');
  if (!trimmed.endsWith(']')) return fault(null, 'A position ends with `]`. This one may be cut off.');
  return parseRows(trimmed.slice(1, -1).split('/'));
}

/** Reads one string for each row, in either case and with any spacing. */
export function parseRows(written: readonly string[]): ParsedPosition {
  const rows = written.map((row) => row.replace(/\s/g, ''));
  if (rows.length < 1 || rows.length > MAX_SIDE)
    return fault(null, `A board has 1 to ${MAX_SIDE} rows, not ${rows.length}.`);
  const columns = commonestLength(rows);
  for (const [index, row] of rows.entries()) {
    const number = index + 1;
    const [stray] = /[^XORGxorg._]/u.exec(row) ?? [];
    if (stray !== undefined)
      return fault(number, `Row ${number} has ${quote(stray)}. Use X, O, R, G, . for empty and _ for a hole.`);
    if (row.length < 1 || row.length > MAX_SIDE)
      return fault(number, `Row ${number} has ${pluralize(row.length, 'square')}; a row has 1 to ${MAX_SIDE}.`);
    if (row.length !== columns)
      return fault(number, `Row ${number} has ${pluralize(row.length, 'square')}, where the board is ${columns} wide.`);
  }
  return { ok: true, position: Position.fromRows(rows.map((row) => row.toUpperCase())) };
}

/** So that a ragged first row is blamed, and not the good one after it. */
function commonestLength(rows: readonly string[]): number {
  const lengths = rows.map(({ length }) => length).filter((length) => length > 0);
  const often = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.reduce((best, length) => (often(length) > often(best) ? length : best), lengths[0] ?? 0);
}

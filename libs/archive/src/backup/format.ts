import { createHash } from 'node:crypto';
import { z } from 'zod';

// Every later release reads this format. A change that an older one could not read takes the next number.
export const FORMAT = 1;

export const HEADER_FILE = 'outflank-backup.json';
export const SUMS_FILE = 'SHA256SUMS';

/** A tar file states each length in advance, so a table is cut into parts that fit in memory. */
export const PART_BYTES = 4 * 2 ** 20;
/** A part ends with a whole row, which takes it past `PART_BYTES`. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;

const identifier = z.string().regex(/^[a-z_][a-z0-9_]*$/);

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  /** The release that wrote the file. */
  outflank: z.string(),
  postgres: z.int(),
  takenAt: z.iso.datetime(),
  /** The migrations that had run, in order. They determine the tables' columns. */
  migrations: z.array(z.string()).min(1),
  tables: z.array(z.object({ name: identifier, columns: z.array(identifier).min(1), rows: z.int().min(0) })),
});

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupTable = BackupHeader['tables'][number];

export interface PackedFile {
  readonly name: string;
  readonly bytes: Buffer;
}

/** Reports how many of the backup's rows are done. */
export type OnRows = (done: number, total: number) => void;

export const partName = (table: string, number: number): string => `${table}/${String(number).padStart(6, '0')}.tsv`;

/** As `sha256sum` writes it. */
export const sumLine = ({ name, bytes }: PackedFile): string =>
  `${createHash('sha256').update(bytes).digest('hex')}  ${name}\n`;

export const totalRows = ({ tables }: BackupHeader): number => tables.reduce((sum, { rows }) => sum + rows, 0);

/** COPY escapes a line break inside a value, so each one ends a row. */
export function countRows(bytes: Buffer): number {
  let rows = 0;
  for (let at = bytes.indexOf(0x0a); at >= 0; at = bytes.indexOf(0x0a, at + 1)) rows++;
  return rows;
}

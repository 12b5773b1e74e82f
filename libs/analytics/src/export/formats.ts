import type { PublicEvent } from '@outflank/event-store';
import { printable } from '@outflank/safe-text';
import type { ExportColumn, Encoder, ExportRow } from './columns';
import { csvEncoder } from './csv';
import { parquetColumnOf, parquetEncoder } from './parquet';
import type { ExportSummary, ExportTable } from './snapshot';

export const EXPORT_FORMATS = ['ndjson', 'csv', 'parquet'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

type EventRecord = Omit<PublicEvent, 'schemaVersion' | 'command'> & {
  readonly schema_version: number;
  readonly command: string;
  readonly actor: string | null;
};

/** Just as the feed gives it, so that the feed's events can be appended to an export. */
function asInFeed(record: object): PublicEvent {
  const { sequence, stream, version, type, schema_version, at, command, actor, data } = record as EventRecord;
  const stamp = { type: command, actor };
  return { sequence, stream, version, type, schemaVersion: schema_version, at, command: stamp, data };
}

function ndjsonEncoder(columns: readonly ExportColumn[], shape: (record: object) => object): Encoder {
  const lineOf = (row: ExportRow): string => {
    const record: Record<string, unknown> = {};
    columns.forEach(({ name }, index) => (record[name] = row[index]));
    return `${printable(JSON.stringify(shape(record)))}\n`;
  };
  return { take: (rows) => rows.map(lineOf).join(''), finish: () => '' };
}

export async function encoderFor(
  table: ExportTable,
  format: ExportFormat,
  columns: readonly ExportColumn[],
  { asOf, cursor }: ExportSummary,
): Promise<Encoder> {
  if (format === 'parquet')
    return parquetEncoder(columns.map(parquetColumnOf), { 'outflank.asOf': String(asOf), 'outflank.cursor': cursor });
  if (format === 'csv') return csvEncoder(columns.map(({ name }) => name));
  return ndjsonEncoder(columns, table === 'events' ? asInFeed : (record) => record);
}

import type { SchemaElement } from 'hyparquet-writer' with { 'resolution-mode': 'import' };
import { memoizeLast, type ExportColumn, type Encoder, type ColumnKind, type ExportRow } from './columns';

/** A row group is held in memory until it has this many values or characters. */
const GROUP_VALUES = 300_000;
const GROUP_CHARACTERS = 8_000_000;
export const DAY_MS = 86_400_000;

const TEXT = { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } } as const;

// Ids and JSON are plain text, since pandas reads Parquet's own types for them as bytes.
export const ELEMENTS = {
  boolean: { type: 'BOOLEAN' },
  integer: { type: 'INT32' },
  bigint: { type: 'INT64' },
  real: { type: 'DOUBLE' },
  date: { type: 'INT32', converted_type: 'DATE', logical_type: { type: 'DATE' } },
  time: {
    type: 'INT64',
    converted_type: 'TIMESTAMP_MILLIS',
    logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' },
  },
  json: TEXT,
  text: TEXT,
} as const;

function converterOf(kind: ColumnKind): (value: unknown) => unknown {
  const millisOf = memoizeLast((text) => Date.parse(text));
  if (kind === 'bigint') return (value) => BigInt(value as number);
  if (kind === 'date') return (value) => millisOf(value as string) / DAY_MS;
  if (kind === 'time') return (value) => BigInt(millisOf(value as string));
  if (kind === 'json') return (value) => JSON.stringify(value);
  return (value) => value;
}

export interface ParquetColumn {
  readonly name: string;
  /** The type of a value, or of a list's items. */
  readonly element: Omit<SchemaElement, 'name'>;
  readonly isList?: boolean;
  /** Never given a null. */
  readonly convert: (value: unknown) => unknown;
}

export const parquetColumnOf = ({ name, kind }: ExportColumn): ParquetColumn => ({
  name,
  element: ELEMENTS[kind],
  convert: converterOf(kind),
});

function schemaOf({ name, element, isList }: ParquetColumn): SchemaElement[] {
  if (!isList) return [{ name, repetition_type: 'OPTIONAL', ...element }];
  return [
    { name, repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'OPTIONAL', ...element },
  ];
}

export async function parquetEncoder(
  columns: readonly ParquetColumn[],
  about: Record<string, string>,
): Promise<Encoder> {
  const { ByteWriter, ParquetWriter } = await import('hyparquet-writer');
  const bytes = new ByteWriter();
  const writer = new ParquetWriter({
    writer: bytes,
    schema: [{ name: 'root', num_children: columns.length }, ...columns.flatMap(schemaOf)],
    kvMetadata: Object.entries(about).map(([key, value]) => ({ key, value })),
  });
  const group = columns.map(({ name, convert }) => ({ name, convert, data: [] as unknown[] }));
  let [held, values, characters] = [0, 0, 0];
  const count = (value: unknown): void => {
    values++;
    if (typeof value === 'string') characters += value.length;
    else if (Array.isArray(value)) value.forEach(count);
  };

  // The writer is synchronous when it writes to memory.
  const writeGroup = (): void => {
    if (held > 0) void writer.write({ columnData: group, rowGroupSize: held });
    for (const column of group) column.data = [];
    [held, values, characters] = [0, 0, 0];
  };
  const written = (): Uint8Array => {
    const chunk = new Uint8Array(bytes.getBuffer());
    bytes.index = 0;
    return chunk;
  };

  return {
    take(rows: readonly ExportRow[]) {
      group.forEach(({ convert, data }, index) => {
        for (const row of rows) {
          const value = row[index] === null ? null : convert(row[index]);
          count(value);
          data.push(value);
        }
      });
      held += rows.length;
      if (values >= GROUP_VALUES || characters >= GROUP_CHARACTERS) writeGroup();
      return written();
    },
    finish() {
      writeGroup();
      void writer.finish();
      return written();
    },
  };
}

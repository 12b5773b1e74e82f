import { types, type CustomTypesConfig, type FieldDef } from 'pg';

const { BOOL, INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC, DATE, TIMESTAMPTZ, JSON: JSON_TEXT, JSONB } = types.builtins;

export type ColumnKind = 'boolean' | 'integer' | 'bigint' | 'real' | 'date' | 'time' | 'json' | 'text';

export interface ExportColumn {
  readonly name: string;
  readonly kind: ColumnKind;
}

/** Values as JSON has them: numbers are numbers, and dates and times are ISO 8601 text. */
export type ExportRow = readonly unknown[];

/** Turns the rows of one export into its bytes, a batch at a time. */
export interface Encoder {
  /** May buffer the rows and return nothing. */
  take(rows: readonly ExportRow[]): Uint8Array | string;
  finish(): Uint8Array | string;
}

export function unlessEmpty(chunk: Uint8Array | string): Uint8Array[] {
  if (chunk.length === 0) return [];
  return [typeof chunk === 'string' ? Buffer.from(chunk) : chunk];
}

const KINDS = new Map<number, ColumnKind>([
  [BOOL, 'boolean'],
  [INT2, 'integer'],
  [INT4, 'integer'],
  [INT8, 'bigint'],
  [FLOAT4, 'real'],
  [FLOAT8, 'real'],
  [NUMERIC, 'real'],
  [DATE, 'date'],
  [TIMESTAMPTZ, 'time'],
  [JSON_TEXT, 'json'],
  [JSONB, 'json'],
]);

const kindOf = (type: number): ColumnKind => KINDS.get(type) ?? 'text';

export const columnOf = ({ name, dataTypeID }: FieldDef): ExportColumn => ({ name, kind: kindOf(dataTypeID) });

/** Caches the last result, since neighbouring rows mostly have the same time. */
export function memoizeLast<T>(convert: (text: string) => T): (text: string) => T {
  let last: { text: string; value: T } | undefined;
  return (text) => (last?.text === text ? last : (last = { text, value: convert(text) })).value;
}

const PARSERS: Record<ColumnKind, (text: string) => unknown> = {
  boolean: (text) => text === 't',
  integer: Number,
  bigint: Number,
  real: Number,
  date: String,
  time: memoizeLast((text) => new Date(`${text.replace(' ', 'T')}:00`).toISOString()),
  json: (text) => JSON.parse(text) as unknown,
  text: String,
};

/** For a session with the ISO date style, in UTC. */
export const ROW_TYPES: CustomTypesConfig = { getTypeParser: (type: number) => PARSERS[kindOf(type)] };

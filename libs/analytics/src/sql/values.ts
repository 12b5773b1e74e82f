import { types } from 'pg';
import { memoizeLast } from '../export/columns';

export interface ColumnType {
  /** As SQL writes it, such as `bigint` or `text[]`. */
  readonly name: string;
  /** The name of an array's element type. */
  readonly element: string | null;
}

export type Types = Readonly<Record<number, ColumnType>>;

export interface AnswerColumn {
  readonly name: string;
  readonly type: ColumnType;
  /** Postgres's code for a precision or a length. */
  readonly modifier: number;
}

/** The built-in types. An analyst can make no others, except the rows of a view. */
export const TYPES = `
  SELECT json_object_agg(oid, json_build_object('name', format_type(oid, NULL), 'element',
    CASE WHEN typname LIKE '\\_%' AND typdelim = ',' THEN format_type(typelem, NULL) END)) AS types
  FROM pg_type WHERE oid < 10000`;

export const RECORD: ColumnType = { name: 'record', element: null };

// pg's own typings list no array among the types that it can parse.
const parserOf = types.getTypeParser as (oid: number) => (text: string) => unknown;
export const splitArray = parserOf(1009);

const MAX_JSON_DEPTH = 200;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)(?:\.(\d+))?(?:([+-]\d\d)(:\d\d)?)?$/;

const READERS: Readonly<Record<string, (text: string) => unknown>> = {
  boolean: (text) => text === 't',
  smallint: Number,
  integer: Number,
  oid: Number,
  bigint: exactNumber,
  numeric: exactNumber,
  real: finiteNumber,
  'double precision': finiteNumber,
  json,
  jsonb: json,
  'timestamp with time zone': memoizeLast(timestamp),
  'timestamp without time zone': timestamp,
};

/** Converts Postgres's text for a value to JSON. What JSON cannot hold stays text. */
export function readerFor({ name, element }: ColumnType): (text: string | null) => unknown {
  const read = READERS[element ?? name] ?? ((text: string) => text);
  const each = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(each);
    return typeof value === 'string' ? read(value) : null;
  };
  if (element === null) return each;
  return (text) => (text === null ? null : each(splitArray(text)));
}

/** An average may lose its last decimals, but no whole number may change. */
export function exactNumber(text: string): number | string {
  const value = Number(text);
  const isLost = value === 0 && /[1-9]/.test(text);
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER && !isLost ? value : text;
}

function finiteNumber(text: string): number | string {
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

function json(text: string): unknown {
  const value: unknown = JSON.parse(text);
  return canBeWritten(value, MAX_JSON_DEPTH) ? value : text;
}

/** Postgres allows deeper nesting than `JSON.stringify` survives, and numbers beyond a double's range. */
function canBeWritten(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => canBeWritten(item, depth - 1));
}

/** With milliseconds, as elsewhere in the API, or with microseconds where it has them. */
export function timestamp(text: string): string {
  const [, day, time, fraction = '', hours = '+00', minutes = ':00'] = TIMESTAMP.exec(text) ?? [];
  if (day === undefined || time === undefined) return text;
  return new Date(`${day}T${time}${hours}${minutes}`).toISOString().replace('.000', `.${fraction.padEnd(3, '0')}`);
}

import { Refused } from '@outflank/rules';
import { type Encoder, memoizeLast } from '../export/columns';
import { DAY_MS, ELEMENTS, type ParquetColumn, parquetEncoder } from '../export/parquet';
import type { TextRow } from './fetch-rows';
import { type AnswerColumn, exactNumber, readerFor, splitArray, timestamp } from './values';

/** One of Parquet's types. `read` gives undefined for a value that the type cannot hold. */
interface ParquetType {
  readonly element: ParquetColumn['element'];
  readonly isList?: boolean;
  readonly read: (text: string) => unknown;
}

const MAX_PRECISION = 38;
const DATE = /^\d{4}-\d\d-\d\d$/;
const ISO_TIME = /^(\d{4}-.*T.*)\.(\d+)Z$/;

const TEXT: ParquetType = { element: ELEMENTS.text, read: (text) => text };
const INTEGER: ParquetType = { element: ELEMENTS.integer, read: Number };
const BIGINT: ParquetType = { element: ELEMENTS.bigint, read: BigInt };
const DOUBLE: ParquetType = { element: ELEMENTS.real, read: Number };

const timestampType = (isAdjustedToUTC: boolean): ParquetType => ({
  element: {
    type: 'INT64',
    // The older annotation always means UTC.
    ...(isAdjustedToUTC && { converted_type: 'TIMESTAMP_MICROS' }),
    logical_type: { type: 'TIMESTAMP', isAdjustedToUTC, unit: 'MICROS' },
  },
  read: memoizeLast((text) => {
    const [, seconds, fraction = ''] = ISO_TIME.exec(timestamp(text)) ?? [];
    return seconds && BigInt(Date.parse(`${seconds}Z`)) * 1000n + BigInt(fraction.padEnd(6, '0'));
  }),
});

const TYPES: Readonly<Record<string, ParquetType>> = {
  boolean: { element: ELEMENTS.boolean, read: (text) => text === 't' },
  smallint: INTEGER,
  integer: INTEGER,
  bigint: BIGINT,
  oid: BIGINT,
  real: DOUBLE,
  'double precision': DOUBLE,
  numeric: {
    element: ELEMENTS.real,
    read: (text) => (!/\d/.test(text) || typeof exactNumber(text) === 'number' ? Number(text) : undefined),
  },
  date: { element: ELEMENTS.date, read: (text) => (DATE.test(text) ? Date.parse(text) / DAY_MS : undefined) },
  'timestamp with time zone': timestampType(true),
  'timestamp without time zone': timestampType(false),
};

/** Takes rows of Postgres's text. Parquet states its types before any row, so the first rows decide doubtful ones. */
export function answerParquetEncoder(
  columns: readonly AnswerColumn[],
  firstRows: readonly TextRow[],
  asOf: number,
): Promise<Encoder> {
  const names = distinct(columns.map(({ name }) => name));
  const typed = columns.map((column, index): ParquetColumn => {
    const own = typeOf(column);
    const fits = firstRows.every(({ [index]: text = null }) => text === null || own.read(text) !== undefined);
    const { read, ...type } = fits ? own : asText(column);
    const convert = (text: unknown): unknown => read(text as string) ?? refuse(column, text as string);
    return { ...type, name: names[index] ?? '', convert };
  });
  return parquetEncoder(typed, { 'outflank.asOf': String(asOf) });
}

function typeOf({ type: { name, element }, modifier }: AnswerColumn): ParquetType {
  const base = element ?? name;
  const item = (base === 'numeric' ? decimalType(modifier) : undefined) ?? TYPES[base] ?? TEXT;
  if (element === null) return item;
  const readItem = (value: unknown): unknown => {
    if (value === null) return null;
    return typeof value === 'string' ? item.read(value) : undefined;
  };
  const read = (text: string): unknown => {
    const items = (splitArray(text) as unknown[]).map(readItem);
    return items.includes(undefined) ? undefined : items;
  };
  return { element: item.element, isList: true, read };
}

/** For `numeric(precision, scale)`. Postgres packs the two into the modifier, which is -1 for a bare `numeric`. */
function decimalType(modifier: number): ParquetType | undefined {
  const [precision, scale] = [(modifier - 4) >> 16, (modifier - 4) & 0xffff];
  if (modifier < 0 || scale > precision) return undefined;
  if (precision > MAX_PRECISION) return TEXT;
  return {
    element: { type: 'FIXED_LEN_BYTE_ARRAY', type_length: 16, converted_type: 'DECIMAL', precision, scale },
    read: (text) => (text === 'NaN' ? undefined : BigInt(text.replace('.', ''))),
  };
}

/** As the JSON answer spells it, but with every digit of a number. */
function asText({ type }: AnswerColumn): ParquetType {
  const read = readerFor(type);
  if (type.element !== null) return { ...TEXT, read: (text) => JSON.stringify(read(text)) };
  return type.name === 'numeric' ? TEXT : { ...TEXT, read };
}

function refuse({ name, type }: AnswerColumn, text: string): never {
  const value = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  const detail = `The column "${name}" has the value ${value}, which Parquet cannot hold as ${type.name}. Cast it to text.`;
  throw new Refused({ code: 'format-cannot-hold', detail });
}

/** A repeated name gets a number. Case does not count, since some readers ignore it. */
function distinct(names: readonly string[]): string[] {
  const asked = new Set(names.map((name) => name.toLowerCase()));
  const given = new Set<string>();
  return names.map((name) => {
    const isTaken = (other: string): boolean =>
      given.has(other.toLowerCase()) || (other !== name && asked.has(other.toLowerCase()));
    let free = name;
    for (let number = 2; isTaken(free); number++) free = `${name}_${number}`;
    given.add(free.toLowerCase());
    return free;
  });
}

import type { Encoder } from '../export/columns';
import { csvEncoder, ExactNumber } from '../export/csv';
import { type AnswerColumn, type ColumnType, readerFor } from './values';

const NUMBER_TYPES = ['bigint', 'numeric'];
const JSON_TYPES = ['json', 'jsonb'];
const NUMBER = /^-?\d/;
/** Parsing could round such a number. */
const LONG_NUMBER = /[\d.]{16}/;

/** Takes rows of Postgres's text. The cells are those of the JSON answer, except that no digit is lost. */
export function answerCsvEncoder(columns: readonly AnswerColumn[]): Encoder {
  const encoder = csvEncoder(columns.map(({ name }) => name));
  const readers = columns.map(({ type }) => cellReaderFor(type));
  return {
    take: (rows) => encoder.take(rows.map((row) => readers.map((read, index) => read(row[index] as string | null)))),
    finish: () => encoder.finish(),
  };
}

function cellReaderFor(type: ColumnType): (text: string | null) => unknown {
  const read = readerFor(type);
  if (NUMBER_TYPES.includes(type.name)) return (text) => (text !== null && NUMBER.test(text) ? exact(text) : text);
  if (!JSON_TYPES.includes(type.name)) return read;
  return (text) => {
    if (text === null || text.startsWith('"') || !LONG_NUMBER.test(text)) return read(text);
    return NUMBER.test(text) ? exact(text) : text;
  };
}

/** Only a minus sign could be taken for a formula, and a plain number is the quicker to write. */
function exact(text: string): unknown {
  if (!text.startsWith('-')) return text;
  return String(Number(text)) === text ? Number(text) : new ExactNumber(text);
}

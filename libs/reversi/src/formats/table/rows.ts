import type { Line } from '@outflank/records';
import type * as Csv from 'csv-parse/sync';

// Loaded on first use, so that commands that read no table start sooner.
let loaded: typeof Csv | undefined;
// eslint-disable-next-line @typescript-eslint/no-require-imports
const csv = () => (loaded ??= require('csv-parse/sync') as typeof Csv);

/** A quote that is still open after this many lines is taken for a mistake. */
const MAX_LINES = 200;

export interface Row {
  /** The line on which it begins. */
  readonly line: number;
  readonly text: string;
  /** Trimmed. Null if its quotes do not pair. */
  readonly cells: readonly string[] | null;
  readonly ended: boolean;
}

/** Exports put this before text that a spreadsheet would run as a formula. */
const GUARD = /^'(?=[-=+@＝＋－＠\t\n])/;
/** So that a spreadsheet does not take `1-0` for a date. */
const AS_TEXT = /^="([^"]*)"$/;
const MISSING = /^(?:#?N\/A|n\/a|NA|NaN|NaT|NULL|null|\\N|-+)$/;

function cellsOf(text: string, delimiter: string, quoting: Csv.Options): string[] | null {
  try {
    const [cells = [], ...more] = csv().parse(text, { delimiter, record_delimiter: '\n', ltrim: true, ...quoting });
    if (more.length > 0) return null;
    return cells.map((written) => {
      const cell = written.replace(AS_TEXT, '$1').replace(GUARD, '').trim();
      // Markdown shows moves as code.
      return MISSING.test(cell) ? '' : delimiter === '|' ? cell.replace(/^`(.*)`$/, '$1') : cell;
    });
  } catch (error) {
    if (error instanceof csv().CsvError) return null;
    throw error;
  }
}

const hasOddQuotes = ({ text }: Line): boolean => text.split('"').length % 2 === 0;

/**
 * The rows that are not empty. The library reads a file in pieces only as a stream, and cannot go on after a lost
 * quote, so it is given one row at a time.
 */
export function* rowsOf(lines: Iterable<Line>, delimiter: string): Iterable<Row> {
  function* rowOf(first: Line, text: string, cells: Row['cells'], ended: boolean): Iterable<Row> {
    if (cells?.some((cell) => cell !== '') !== false) yield { line: first.number, text, cells, ended };
  }
  function* oneEach(each: readonly Line[]): Iterable<Row> {
    for (const line of each) {
      const cells =
        cellsOf(line.text, delimiter, { rtrim: true }) ?? cellsOf(line.text, delimiter, { relax_quotes: true });
      yield* rowOf(line, line.text, cells, line.ended);
    }
  }

  /** The lines since a quote was left open. */
  const open: Line[] = [];
  for (const line of lines) {
    const [first] = open;
    if (hasOddQuotes(line)) {
      const text = [...open, line].map((each) => each.text).join('\n');
      const cells = first ? cellsOf(text, delimiter, { rtrim: true }) : null;
      const before = open.splice(0);
      if (first && cells) yield* rowOf(first, text, cells, line.ended);
      else {
        yield* oneEach(before);
        open.push(line);
      }
    } else if (open.push(line) === 1 || open.length > MAX_LINES) yield* oneEach(open.splice(0));
  }
  yield* oneEach(open);
}

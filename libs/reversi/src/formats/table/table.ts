import { linesOf, Unreadable, type Entry, type Format, type GameFile, type Line, type Sample } from '@outflank/records';
import { quote } from '@outflank/rules';
import { entriesOf } from '../metadata';
import { plainForm } from '../move-list';
import { stopsEarly } from '../stops-early';
import { columnName, Columns } from './columns';
import { parseRow, rowGameOf } from './game';
import { isTotal, roleOf } from './headers';
import { filledIn, isHeader, layoutOf, type Layout } from './layout';
import { hasSquares } from './moves';
import { TableResults } from './result';
import { rowsOf, type Row } from './rows';

/** The layout is taken from this much of a file, which is no less than the format was found in. */
const HEAD_CHARACTERS = 64 * 1024;

const MAX_HEADERS = 100;

/** Spares most other files a trial as a table. */
const TWO_SQUARES = /[a-j]\d[^\p{L}]{0,8}[a-j]\d|\d[a-j][^\p{L}]{0,8}\d[a-j]/iu;
/** JSON, or a board that moves follow. */
const OTHER_LINE = /^\s*(?:\{|\[\s*["{[]|[-.*xobw]{36})/i;

/** The roles under which a number before the moves is more than the row's own. */
const MEANINGFUL_NUMBER = /winner|result|score|rating|anti|xot|setup/i;

function find({ text, bytes, size }: Sample): number | null {
  if (!TWO_SQUARES.test(plainForm(text))) return null;
  const lines = text.split('\n').map((each, at) => ({ number: at + 1, text: each, ended: true }));
  const layout = layoutOf(lines);
  if (!layout) return null;
  const { header, line, games, beyondTranscript, sample } = layout;
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.text.length + 1, 0);
  if (text.slice(0, start).includes('```') || OTHER_LINE.test(text.slice(start, start + 100))) return null;

  const roles = header.flatMap((name) => roleOf(name) ?? []);
  // A README may have a small table amid its prose.
  const prose = sample.filter((cells) => filledIn(cells) === 1 && !hasSquares(cells.join())).length;
  if (roles.length === 0) return 2 * beyondTranscript > sample.length ? text.length : null;
  if (games === 0 || prose > games + 2) return null;
  // A number before the moves leaves a transcript. It stays one if that is a year, which would change the games' keys.
  const isDated = roles.includes('year') || roles.includes('date');
  const saysMore =
    roles.some((role) => MEANINGFUL_NUMBER.test(role)) || (roles.includes('moves') && size > bytes.length);
  return beyondTranscript > 0 || (saysMore && !isDated) ? start : null;
}

function headOf(file: GameFile): Line[] {
  const lines: Line[] = [];
  let length = 0;
  for (const line of linesOf(file)) {
    lines.push(line);
    if ((length += line.text.length + 1) > HEAD_CHARACTERS) break;
  }
  return lines;
}

function movesColumn({ candidates, withGames, header, line }: Layout): number {
  const [column, rival] = candidates;
  const names = (columns: readonly number[]): string => columns.map((each) => columnName(header, each)).join(' and ');
  if (column === undefined)
    throw new Unreadable(
      `The table has only openings, in ${names(withGames)}. If they are games, name that column Moves.`,
      line,
    );
  if (rival !== undefined)
    throw new Unreadable(`The moves could be in ${names(candidates)}. Name only one of them Moves.`, line);
  return column;
}

function readerOf(columns: Columns) {
  const sample = columns.sample.map((cells) => rowGameOf(cells, columns)).filter((game) => typeof game !== 'string');
  const results = new TableResults(columns, sample);
  return { columns, results, warnings: [...columns.warnings, ...results.warnings] };
}

/** The columns under a further header, as where files were joined. Each is expected to hold what its name did before. */
function columnsUnder(header: readonly string[], before: Columns): Columns | null {
  const kept = header.indexOf(before.header[before.moves] ?? '\n');
  const moves = kept >= 0 ? kept : header.findIndex((name) => roleOf(name) === 'moves');
  if (kept < 0 && !isHeader(header)) return null;
  const places = new Map(before.header.map((name, column) => [name, column]));
  const sample = before.sample.map((cells) => header.map((name) => cells[places.get(name) ?? -1] ?? ''));
  return new Columns(header, moves, sample);
}

/** Whether the file ends within a row, as far as can be told. */
function mayBeCutOff({ cells, ended }: Row, columns: Columns): boolean {
  if (ended || !cells) return false;
  const game = rowGameOf(cells, columns);
  if (cells.length < columns.header.length) return true;
  return typeof game !== 'string' && columns.moves === cells.length - 1 && stopsEarly(game.settings, game.moves);
}

function* read(file: GameFile): Iterable<Entry> {
  const layout = layoutOf(headOf(file));
  if (!layout) throw new Unreadable('The table has no column of moves.');
  let reader = readerOf(new Columns(layout.header, movesColumn(layout), layout.sample, layout.withGames));
  const given = new Set<string>();
  function* warn(line: number, messages: readonly string[]): Iterable<Entry> {
    for (const message of messages) if (!given.has(message)) yield { kind: 'warning', game: null, line, message };
    for (const message of messages) given.add(message);
  }
  yield* warn(layout.line, reader.warnings);

  let [game, headers] = [0, 0];
  for (const row of rowsOf(linesOf(file), layout.delimiter)) {
    const { line, cells, text } = row;
    if (line < layout.line + Math.sign(layout.header.length)) continue;
    if (cells && !hasSquares(text)) {
      // A total, or Markdown's line under the header.
      if (cells.some(isTotal) || cells.every((cell) => /^[:+-]*$/.test(cell))) continue;
      if (cells.join() === reader.columns.header.join()) continue;
      const next = columnsUnder(cells, reader.columns);
      if (next) {
        if (++headers > MAX_HEADERS)
          throw new Unreadable(`A table's header may change ${MAX_HEADERS} times. Split this file.`, line);
        reader = readerOf(next);
        yield* warn(line, reader.warnings);
        continue;
      }
      if (filledIn(cells) === 1 && !/^\d|^[a-j]\d+$/i.test(cells.join(''))) {
        yield {
          kind: 'warning',
          game: null,
          line,
          message: `The line ${quote(cells.join(''))} is no game, and is left out.`,
        };
        continue;
      }
    }
    const parsed = parseRow(row, reader.columns, reader.results);
    const isCut = !row.ended && (typeof parsed === 'string' || mayBeCutOff(row, reader.columns));
    const place = { game: ++game, line };
    yield* entriesOf(
      isCut && typeof parsed === 'string' ? `${parsed} The file may be cut off.` : parsed,
      table.id,
      place,
    );
    if (isCut && typeof parsed !== 'string')
      yield {
        kind: 'warning',
        ...place,
        message: 'The last row has no line end, and stops early. The file may be cut off.',
      };
  }
}

/** A spreadsheet's rows as text, with a game in each. */
export const table: Format = { id: 'table', find, read };

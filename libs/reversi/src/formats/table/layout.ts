import type { Line } from '@outflank/records';
import { parseMoveList } from '../move-list';
import { withoutPadding } from '../plain-text';
import { roleOf } from './headers';
import { columnsWithGames, gameColumn, hasSquares, likeliest, movesAt } from './moves';
import { rowsOf, type Row } from './rows';

const DELIMITERS = [',', ';', '\t', '|'];
/** How many rows are looked at, and how many of them may be a title. */
const [SAMPLE_ROWS, MAX_TITLE] = [200, 20];

/** Where a table is in its file, as its first rows show. */
export interface Layout {
  readonly delimiter: string;
  /** Empty if there is none. */
  readonly header: readonly string[];
  /** The line of the header, or else of the first game. */
  readonly line: number;
  /** The cells of the first rows below the header. */
  readonly sample: readonly (readonly string[])[];
  /** Every column that has games in it. */
  readonly withGames: readonly number[];
  /** Those that could be the column of moves. A table can be read only if there is one. */
  readonly candidates: readonly number[];
  /** How many rows of the sample have a game, and how many of those have more than a transcript's line may have. */
  readonly games: number;
  readonly beyondTranscript: number;
}

export const filledIn = (cells: readonly string[] | null): number => cells?.filter(Boolean).length ?? 0;

/** How many of its cells are known headers. */
const headersIn = (cells: readonly string[] | null): number => cells?.filter((cell) => roleOf(cell)).length ?? 0;

/** Whether a row names the moves and something else. */
export const isHeader = (cells: readonly string[] | null): boolean =>
  cells?.some((cell) => roleOf(cell) === 'moves') === true && headersIn(cells) > 1;

/** The row above the first game that has the most known headers, or else the one just above, if it is as wide. */
function headerAmong(above: readonly Row[], game: readonly string[], column: number): Row | undefined {
  const fits = ({ cells }: Row): boolean => {
    const over = cells?.[column] ?? '';
    const isOfMoves = over !== '' && [null, 'moves', 'opening'].includes(roleOf(over));
    return filledIn(cells) > 1 && !hasSquares(over) && headersIn(cells) > (isOfMoves ? 0 : 1);
  };
  const known = above
    .filter(fits)
    .sort((a, b) => headersIn(a.cells) - headersIn(b.cells))
    .at(-1);
  const last = above.at(-1);
  const over = last?.cells?.[column];
  const isUnknownHeader = over && !hasSquares(over) && filledIn(last.cells) > 1 && last.cells.length >= game.length;
  return (
    known ??
    (isUnknownHeader || (last?.cells?.some((cell) => roleOf(cell) === 'moves') && filledIn(last.cells) > 1)
      ? last
      : undefined)
  );
}

function layoutWith(lines: readonly Line[], delimiter: string): Layout | null {
  const rows: Row[] = [];
  for (const row of rowsOf(lines, delimiter)) if (rows.push(row) === SAMPLE_ROWS) break;

  const first = rows.findIndex(({ cells }) => cells && gameColumn(cells) >= 0);
  const game = rows[first]?.cells;
  if (!game) return null;

  const column = gameColumn(game);
  // With a label before the moves, the lines above are not headers but other facts of one game.
  if (roleOf(game[column - 1] ?? '') === 'moves') return null;
  const headerRow = headerAmong(rows.slice(0, first), game, column);
  const top = rows.findIndex((row, at) =>
    headerRow ? row === headerRow : at === first || hasSquares(row.cells?.[column]),
  );
  if (top > MAX_TITLE) return null;
  const rest = rows.slice(headerRow ? top + 1 : top);
  const next = rest.findIndex(
    ({ cells }, at) => at >= first - top && isHeader(cells) && cells?.join() !== headerRow?.cells?.join(),
  );
  const below = next < 0 ? rest : rest.slice(0, next);
  const sample = below.map(({ cells }) => cells ?? []);
  const written = headerRow?.cells ?? [];
  // R leaves out the header of the rows' names.
  const isShifted =
    roleOf(written[column - 1] ?? '') === 'moves' &&
    roleOf(written[column] ?? '') !== 'moves' &&
    sample.every((cells) => cells.length === written.length + 1 && !hasSquares(cells[column - 1]));
  const header = isShifted ? ['', ...written] : written;

  const found = columnsWithGames(sample, header);
  const withGame = below.filter((_, at) => found.some(({ games }) => games[at]));
  const isAlone = (cells: readonly string[]): boolean => {
    const from = cells.findIndex(Boolean);
    return filledIn(cells.slice(movesAt(cells, from, header).end)) === 0;
  };
  if (withGame.every(({ cells }) => isAlone(cells ?? [])) && filledIn(header) < 2) return null;
  const isBeyond = ({ cells, text }: Row): boolean =>
    (header.length > 0 || !isAlone(cells ?? [])) && typeof parseMoveList(withoutPadding(text)) === 'string';
  return {
    delimiter,
    header,
    line: rows[top]?.line ?? 1,
    sample,
    withGames: found.map((each) => each.column),
    candidates: likeliest(found, header).map((each) => each.column),
    games: withGame.length,
    beyondTranscript: withGame.filter(isBeyond).length,
  };
}

/**
 * Tries each separator, and takes the one that shows the most headers, and then the most games. The library's own
 * choice goes by how often a character occurs, which a title or commas between moves mislead.
 */
export function layoutOf(lines: readonly Line[]): Layout | null {
  const declared = /^"?sep=([^\w"])/i.exec(lines[0]?.text ?? '')?.[1];
  const layouts = (declared ? [declared] : DELIMITERS)
    .filter((delimiter) => lines.some(({ text }) => text.includes(delimiter)))
    .flatMap((delimiter) => layoutWith(lines.slice(declared ? 1 : 0), delimiter) ?? []);
  return layouts.sort((a, b) => headersIn(b.header) - headersIn(a.header) || b.games - a.games)[0] ?? null;
}

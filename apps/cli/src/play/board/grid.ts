import { columnLetter, coordinatesOf, hexagonOf, isOnBoard, type Layout } from '@outflank/coordinates';
import type { BoardCell, BoardCells } from '@outflank/rules';
import { printable } from '../../terminal';
import { widthOf } from '../../text-width';
import type { Line, Span } from '../screen';

export const HOLE = '_';

export interface GridOptions {
  readonly spansOf: (cell: BoardCell) => readonly Span[];
  /** The cells to put in brackets. */
  readonly bracketed?: readonly string[];
  /** Whether columns of squares have their numbers above them, besides their letters below. */
  readonly numbersColumns?: boolean;
}

/** Text that starts at a column of the screen. */
type Placed = readonly [x: number, span: Span];

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const spanWidth = (span: Span): number => widthOf(printable(typeof span === 'string' ? span : span.text));
const totalWidth = (spans: readonly Span[]): number => spans.reduce((sum, span) => sum + spanWidth(span), 0);

/** Hexagons that all lie within one large hexagon are drawn as that, without the two corners that it leaves. */
function outlineOf(board: BoardCells): Layout {
  const { tiles, rows, columns, rowOne, cells } = board;
  const hexagon = { ...hexagonOf((rows + 1) / 2), rowOne };
  const isHexagon = tiles === 'hexagons' && rows === columns && rows % 2 === 1;
  return isHexagon && cells.every((cell) => isOnBoard(hexagon, cell)) ? hexagon : { tiles, rows, columns, rowOne };
}

/** A board's cells with their coordinates. Every cell is as wide as the widest. */
export function drawGrid(board: BoardCells, { spansOf, bracketed = [], numbersColumns }: GridOptions): Line[] {
  if (board.cells.length === 0) return [];
  const outline = outlineOf(board);
  const { rows, columns } = outline;
  const isSlanted = outline.tiles === 'hexagons';
  const contents = new Map(
    board.cells.map((cell) => [
      cell.row * columns + cell.column,
      { spans: spansOf(cell), isBracketed: bracketed.includes(cell.name) },
    ]),
  );
  const width = Math.max(...[...contents.values()].map(({ spans }) => totalWidth(spans)));
  // A row of hexagons is shifted by half of this.
  const pitch = isSlanted ? 2 * Math.ceil((width + 1) / 2) : width + 1;
  const xOf = (row: number, column: number): number => pitch * (column + (isSlanted ? row / 2 : 0));

  const lines = new Map<number, Placed[]>();
  const put = (row: number, x: number, span: Span): void => void lines.set(row, [...(lines.get(row) ?? []), [x, span]]);

  for (const row of range(rows)) {
    const inRow = range(columns).filter((column) => isOnBoard(outline, { row, column }));
    const number = String(coordinatesOf(outline).rowNumber(row));
    put(row, xOf(row, inRow[0] ?? 0) - number.length - (isSlanted ? 2 : 1), number);
    const isBracketed = (column: number): boolean =>
      inRow.includes(column) && contents.get(row * columns + column)?.isBracketed === true;
    for (const column of inRow) {
      const spans = contents.get(row * columns + column)?.spans ?? [HOLE];
      const x = xOf(row, column);
      spans.forEach((span, index) => put(row, x + totalWidth(spans.slice(0, index)), span));
      if (!isBracketed(column)) continue;
      // Neighbours have one space between them, and so share a pair.
      if (!isBracketed(column - 1)) put(row, x - 1, { text: '(', role: 'info' });
      if (!isBracketed(column + 1)) put(row, x + totalWidth(spans), { text: ')', role: 'info' });
    }
  }

  for (const column of range(columns)) {
    const label = (row: number, text: string): void => put(row, xOf(row, column), text);
    if (isSlanted) {
      const inColumn = range(rows).filter((row) => isOnBoard(outline, { row, column }));
      const [top = 0, bottom = 0] = [inColumn[0], inColumn.at(-1)];
      label(bottom + 1, '\\');
      label(bottom + 2, columnLetter(column));
      // The other columns start among the rows' numbers.
      if (top > 0) continue;
      label(-1, '\\');
      label(-2, columnLetter(column));
    } else {
      label(rows, columnLetter(column));
      if (!numbersColumns) continue;
      // A number of two digits is written downwards, which keeps the cells one space apart.
      if (column >= 9) label(-2, String(Math.floor((column + 1) / 10)));
      label(-1, String((column + 1) % 10));
    }
  }

  const left = Math.min(...[...lines.values()].flat().map(([x]) => x));
  return [...lines].sort(([above], [below]) => above - below).map(([, placed]) => lineOf(placed, left));
}

function lineOf(placed: readonly Placed[], left: number): Line {
  let reached = left;
  return placed
    .toSorted(([first], [second]) => first - second)
    .flatMap(([x, span]) => {
      const gap = ' '.repeat(x - reached);
      reached = x + spanWidth(span);
      return [gap, span];
    });
}

import { Coordinates, type RowAndColumn } from './coordinates';

/** The shape of a board, as plain data. Among hexagons, each row lies half a cell to the right of the one above. */
export interface Layout {
  readonly tiles: 'squares' | 'hexagons';
  readonly rows: number;
  readonly columns: number;
  /** Where row 1 is. */
  readonly rowOne: 'top' | 'bottom';
  /** For one large hexagon, whose rows and columns both number 2 * side - 1. Without it, every place is a cell. */
  readonly side?: number | undefined;
}

/** A step in rows, downwards, and in columns, to the right. */
export type Direction = readonly [rows: number, columns: number];

/** One column for each letter. */
export const MAX_SIDE = 26;

const EIGHT: readonly Direction[] = [-1, 0, 1]
  .flatMap((rows) => [-1, 0, 1].map((columns) => [rows, columns] as const))
  .filter(([rows, columns]) => rows !== 0 || columns !== 0);
const SIX = EIGHT.filter(([rows, columns]) => rows !== columns);

/** In reading order, so the last is the opposite of the first. */
export const directionsOf = ({ tiles }: Pick<Layout, 'tiles'>): readonly Direction[] =>
  tiles === 'squares' ? EIGHT : SIX;

/** The fewest steps between neighbours that lead from one place to the other. */
export function distanceOn({ tiles }: Pick<Layout, 'tiles'>, from: RowAndColumn, to: RowAndColumn): number {
  const [down, right] = [to.row - from.row, to.column - from.column];
  return Math.max(Math.abs(down), Math.abs(right), tiles === 'hexagons' ? Math.abs(down + right) : 0);
}

export const hexagonOf = (side: number): Layout => ({
  tiles: 'hexagons',
  rows: 2 * side - 1,
  columns: 2 * side - 1,
  rowOne: 'top',
  side,
});

export const coordinatesOf = ({ rowOne, rows }: Pick<Layout, 'rowOne' | 'rows'>): Coordinates =>
  rowOne === 'top' ? Coordinates.fromTop : Coordinates.fromBottom(rows);

export function isOnBoard({ rows, columns, side }: Layout, { row, column }: RowAndColumn): boolean {
  if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
  return side === undefined || (row + column >= side - 1 && row + column <= 3 * (side - 1));
}

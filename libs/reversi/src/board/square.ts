import { Coordinates, hexagonOf, isOnBoard, MAX_SIDE as MAX_LETTERS, type Layout } from '@outflank/coordinates';

/** A square, counted from 0 at the top left. Equal squares are the same object. */
export interface Square {
  readonly row: number;
  readonly column: number;
  /** Such as `f5`. */
  readonly name: string;
}

/** A board's height and width. A `Position` is one. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
  /** For one large hexagon, which is stored on a square with holes in two of its corners. */
  readonly tiles?: 'hexagons' | undefined;
}

/** One column for each letter. */
export const MAX_SIDE = MAX_LETTERS;

const make = (row: number, column: number): Square =>
  Object.freeze({ row, column, name: Coordinates.fromTop.nameOf(row, column) });

const SQUARES = Array.from({ length: MAX_SIDE }, (_, row) =>
  Array.from({ length: MAX_SIDE }, (_, column) => make(row, column)),
);

/** The square in that row and column, counted from 0 at the top left. */
export const squareAt = (row: number, column: number): Square => SQUARES[row]?.[column] ?? make(row, column);

const BY_NAME = new Map(SQUARES.flat().map((square) => [square.name, square]));

/** The pattern of a name such as `f5`, for finding squares in longer text. */
export const SQUARE_PATTERN = '[a-z]\\d{1,2}';

/** Reads `f5`, `F5` or `5f`. The square may lie off any board. */
export function parseSquare(text: string): Square | null {
  const known = BY_NAME.get(text);
  if (known) return known;
  const parsed = Coordinates.fromTop.parse(text);
  return parsed && squareAt(parsed.row, parsed.column);
}

/** For a name that is known to be good. */
export function toSquare(square: Square | string): Square {
  const parsed = typeof square === 'string' ? parseSquare(square) : square;
  if (!parsed)
    throw new RangeError(`${JSON.stringify(square)} is not a square. Write one as a letter and a number, such as f5.`);
  return parsed;
}

export const readingOrder = (a: Square, b: Square): number => a.row - b.row || a.column - b.column;

const bySize: (readonly Square[] | undefined)[] = [];

/** Every place in a board's rows and columns, in reading order. Some lie outside a hexagon. */
export function squaresOf({ rows, columns }: Size): readonly Square[] {
  return (bySize[rows * (MAX_SIDE + 1) + columns] ??= SQUARES.slice(0, rows).flatMap((row) => row.slice(0, columns)));
}

/** The board's shape, as `distanceOn` and `Grid` take it. */
export const layoutOf = ({ rows, columns, tiles }: Size): Layout =>
  tiles ? hexagonOf((rows + 1) / 2) : { tiles: 'squares', rows, columns, rowOne: 'top' };

/** Whether the place is in the board's rows and columns, and so has a character in its text. */
export const isStored = ({ rows, columns }: Size, { row, column }: Omit<Square, 'name'>): boolean =>
  row >= 0 && row < rows && column >= 0 && column < columns;

export const isInside = (size: Size, place: Omit<Square, 'name'>): boolean =>
  size.tiles ? isOnBoard(layoutOf(size), place) : isStored(size, place);

/** The four middle squares: top left, top right, bottom left, bottom right. */
export function centreOf({ rows, columns }: Size): [Square, Square, Square, Square] {
  const [row, column] = [Math.floor(rows / 2) - 1, Math.floor(columns / 2) - 1];
  return [squareAt(row, column), squareAt(row, column + 1), squareAt(row + 1, column), squareAt(row + 1, column + 1)];
}

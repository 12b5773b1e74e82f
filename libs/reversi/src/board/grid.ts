import { Grid } from '@outflank/coordinates';
import { isStored, layoutOf, MAX_SIDE, squareAt, squaresOf, type Size, type Square } from './square';

/** By a square's index. Bots and expressions ask about every disc of every position. */
interface Borders {
  readonly onRim: readonly boolean[];
  readonly inCorner: readonly boolean[];
}

type Known = Borders & { readonly grid: Grid<Square> };

const bySize: (Known | undefined)[] = [];

function workOut(size: Size): Known {
  const grid = new Grid(layoutOf(size), { cellAt: squareAt });
  const among = (squares: readonly Square[]): boolean[] => squaresOf(size).map((square) => squares.includes(square));
  return { grid, onRim: among(grid.rim), inCorner: among(grid.corners) };
}

const knownOf = (size: Size): Known =>
  (bySize[size.rows * (MAX_SIDE + 1) + (size.tiles ? 0 : size.columns)] ??= workOut(size));

/** The squares of a board with their neighbours, lines, rim, corners and symmetries. It has the holes, and never wraps. */
export const gridOf = (size: Size): Grid<Square> => knownOf(size).grid;

export const bordersOf: (size: Size) => Borders = knownOf;

/** Whether the square is on the border of a board of this size, corners included. */
export const isEdge = (size: Size, square: Square): boolean =>
  isStored(size, square) && knownOf(size).onRim[square.row * size.columns + square.column] === true;

/** Whether the square is in a corner of a board of this size. A hexagon has six. */
export const isCorner = (size: Size, square: Square): boolean =>
  isStored(size, square) && knownOf(size).inCorner[square.row * size.columns + square.column] === true;

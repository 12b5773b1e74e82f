import { coordinatesOf, isOnBoard, type Layout } from '@outflank/coordinates';

export interface GridSquare {
  /** Such as `f5`. */
  readonly name: string;
  /** From 0, at the top left. */
  readonly row: number;
  readonly column: number;
}

/** A cell and its centre. Lengths are in cell widths, from the top left of the drawing. */
export interface DrawnSquare extends GridSquare {
  readonly x: number;
  readonly y: number;
}

/** Where a board's cells are drawn. */
export interface Geometry {
  readonly layout: Layout;
  readonly width: number;
  readonly height: number;
  /** In reading order. */
  readonly squares: readonly DrawnSquare[];
}

/** A hexagon stands on a corner, so it is taller than it is wide, and its rows overlap. */
export const HEXAGON_HEIGHT = 2 / Math.sqrt(3);
export const HEXAGON_ROW = 0.75 * HEXAGON_HEIGHT;

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Among hexagons, `isDrawn` leaves out places, and the drawing closes in on the rest. Squares are all drawn. */
export function geometryOf(layout: Layout, isDrawn: (square: GridSquare) => boolean = () => true): Geometry {
  const coordinates = coordinatesOf(layout);
  const places = range(layout.rows)
    .flatMap((row) => range(layout.columns).map((column) => ({ name: coordinates.nameOf(row, column), row, column })))
    .filter((place) => isOnBoard(layout, place) && (layout.tiles === 'squares' || isDrawn(place)));
  const [shift, pitch, tall] = layout.tiles === 'hexagons' ? [0.5, HEXAGON_ROW, HEXAGON_HEIGHT] : [0, 1, 1];
  const left = Math.min(...places.map(({ row, column }) => column + shift * row));
  const top = places[0]?.row ?? 0;
  const squares = places.map((place) => ({
    ...place,
    x: place.column + shift * place.row - left + 0.5,
    y: (place.row - top) * pitch + tall / 2,
  }));
  return {
    layout,
    width: Math.max(1, ...squares.map(({ x }) => x + 0.5)),
    height: Math.max(1, ...squares.map(({ y }) => y + tall / 2)),
    squares,
  };
}

const RISE = 2.5 * HEXAGON_HEIGHT;

/** The outline of a cell that is 10 wide, as a path that starts at its centre. */
export const OUTLINES = {
  squares: 'm-5-5h10v10h-10z',
  hexagons: `m-5 ${-RISE}l5 ${-RISE}l5 ${RISE}v${2 * RISE}l-5 ${RISE}l-5 ${-RISE}z`,
};

/** The first cell of each row or column, by which its label stands. */
export function firstOfEach(squares: readonly DrawnSquare[], line: 'row' | 'column'): DrawnSquare[] {
  const firsts = new Map(squares.toReversed().map((square) => [square[line], square]));
  return [...firsts.values()].toSorted((first, second) => first[line] - second[line]);
}

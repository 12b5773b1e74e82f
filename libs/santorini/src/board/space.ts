import { coordinatesOf, Grid } from '@outflank/coordinates';

/**
 * On the usual board, 0 to 24 in reading order: a5 is 0 and e1 is 24. Each other size has a run of numbers of its own,
 * so a space tells its name and its neighbours on any board.
 */
export type Space = number;

/** Off the board. */
export const NOWHERE: Space = -1;
/** The number of rows, and of columns, of the usual board. */
export const SIDE = 5;
/** The fewest rows or columns that a board can have. */
export const SMALLEST_SIDE = 4;
/** The most rows or columns that a board can have. */
export const LARGEST_SIDE = 9;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export const USUAL_SIZE: Size = { rows: SIDE, columns: SIDE };

/** What the grid says of one space, kept by its number since a search asks so often. */
interface Place {
  readonly grid: SpaceGrid;
  readonly name: string;
  readonly row: number;
  readonly column: number;
  readonly neighbours: readonly Space[];
  readonly onRim: boolean;
}

const SIDES = LARGEST_SIDE - SMALLEST_SIDE + 1;
const numberOf = ({ rows, columns }: Size): number => (rows - SMALLEST_SIDE) * SIDES + columns - SMALLEST_SIDE;
const firstSpaceOf = (size: Size): Space =>
  size.rows === SIDE && size.columns === SIDE ? 0 : SIDE ** 2 + numberOf(size) * LARGEST_SIDE ** 2;

/** An empty entry for each space of every size. */
export const bySpace = <T>(): (T | undefined)[] => Array.from({ length: SIDE ** 2 + (SIDES * LARGEST_SIDE) ** 2 });

const places = bySpace<Place>();
const grids: SpaceGrid[] = [];

/** The spaces of one size of board. */
export class SpaceGrid extends Grid<Space> {
  private readonly byName = new Map<string, Space>();

  static sized(size: Size): SpaceGrid {
    if (Math.min(size.rows, size.columns) < SMALLEST_SIDE || Math.max(size.rows, size.columns) > LARGEST_SIDE)
      throw new RangeError(`A board has ${SMALLEST_SIDE} to ${LARGEST_SIDE} rows and columns.`);
    return (grids[numberOf(size)] ??= new SpaceGrid(size, firstSpaceOf(size)));
  }

  private constructor(
    { rows, columns }: Size,
    readonly first: Space,
  ) {
    super({ tiles: 'squares', rows, columns, rowOne: 'bottom' }, { cellAt: (row, at) => first + row * columns + at });
    for (const space of this.cells) {
      const { row, column } = this.placeOf(space);
      const name = coordinatesOf(this.layout).nameOf(row, column);
      const [neighbours, onRim] = [this.neighbours(space), this.rim.includes(space)];
      places[space] = { grid: this, name, row, column, neighbours, onRim };
      this.byName.set(name, space);
    }
  }

  spaceOf(name: string): Space {
    return this.byName.get(name) ?? NOWHERE;
  }
}

export const USUAL_GRID = SpaceGrid.sized(USUAL_SIZE);

/** The grid that the space is on. */
export const gridOf = (space: Space): SpaceGrid => places[space]?.grid ?? USUAL_GRID;

/** Such as `a1 to e5`. */
export const extentOf = ({ rows, columns }: Size): string =>
  `a1 to ${coordinatesOf({ rowOne: 'bottom', rows }).nameOf(0, columns - 1)}`;

/** Every space of the usual board, in reading order. For any board, see `Board.spaces`. */
export const SPACES: readonly Space[] = USUAL_GRID.cells;
/** The space of a name such as `c3` on the usual board, or NOWHERE. For any board, see `Board.spaceOf`. */
export const spaceOf = (name: string): Space => USUAL_GRID.spaceOf(name);

/** From 0 at the left, which is file a. */
export const columnOf = (space: Space): number => places[space]?.column ?? -1;
/** From 0 at the top, which is the highest rank. */
export const rowOf = (space: Space): number => places[space]?.row ?? -1;
/** Such as `c3`, or `nowhere`. */
export const nameOf = (space: Space): string => places[space]?.name ?? 'nowhere';

/** The up to eight spaces around it. */
export const neighboursOf = (space: Space): readonly Space[] => places[space]?.neighbours ?? [];
/** Whether two spaces touch, at a side or a corner. */
export const areNeighbours = (a: Space, b: Space): boolean => neighboursOf(a).includes(b);
/** Whether the space is on the border of the board. */
export const onRim = (space: Space): boolean => places[space]?.onRim ?? true;

/** The number of steps between two spaces on an empty board. 0 if either is NOWHERE. */
export const distance = (from: Space, to: Space): number =>
  from === NOWHERE || to === NOWHERE ? 0 : gridOf(from).distance(from, to);

/** The next space along the line from one space through its neighbour. */
export function beyond(from: Space, through: Space): Space {
  const next = 2 * through - from;
  return areNeighbours(through, next) ? next : NOWHERE;
}

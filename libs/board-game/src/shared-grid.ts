import { Grid, type Direction, type Layout } from '@outflank/coordinates';

/** One grid serves all games on such a board, so a plugin that sorts or reverses one of its lists must get a copy. */
class SharedGrid extends Grid {
  readonly indexes: ReadonlyMap<string, number>;
  /** The same as `cells`, but faster to loop over, since it is not frozen. */
  readonly names: readonly string[];

  constructor(plain: Grid) {
    super(plain.layout, { cellAt: (row, column) => plain.at(row, column) ?? '' });
    this.names = [...this.cells];
    this.indexes = new Map(this.cells.map((cell, index) => [cell, index]));
    const steps: readonly Direction[] = this.directions;
    for (const list of [this.cells, this.rim, this.corners, this.centre, this.sideDirections, this.layout])
      Object.freeze(list);
    Object.assign(this, { directions: Object.freeze(steps.map((step) => Object.freeze([...step]))) });
  }

  override neighbours(cell: string): readonly string[] {
    return super.neighbours(cell).slice();
  }
}

export type { SharedGrid };

const grids = new Map<string, SharedGrid>();

export function sharedGrid({ tiles, rows, columns, rowOne, side }: Layout): SharedGrid {
  const key = [tiles, rows, columns, rowOne, side].join();
  let grid = grids.get(key);
  if (!grid) grids.set(key, (grid = new SharedGrid(Grid.of({ tiles, rows, columns, rowOne, ...(side && { side }) }))));
  return grid;
}

import type { RowAndColumn } from './coordinates';
import {
  coordinatesOf,
  directionsOf,
  distanceOn,
  hexagonOf,
  isOnBoard,
  MAX_SIDE,
  type Direction,
  type Layout,
} from './layout';
import { groupsAmong, runsAmong } from './shapes';
import { mappingsOf } from './symmetries';

/** A rotation or a mirroring that takes a board onto itself. */
export interface GridSymmetry<Cell> {
  /** Such as `mirrored left to right`. */
  readonly name: string;
  readonly imageOf: (cell: Cell) => Cell;
}

export interface GridOptions<Cell> {
  /** The value that stands for a cell. Cells are compared with `===`. */
  readonly cellAt: (row: number, column: number) => Cell;
  /** For a board whose lines do not simply stop at its edge: the cell one step on, or null. */
  readonly step?: ((cell: Cell, direction: Direction) => Cell | null) | undefined;
}

/** A plugin in JavaScript may give text for a number. */
const asWritten = (value: unknown): string => (typeof value === 'string' ? `"${value}"` : String(value));

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A board's cells and how they lie: neighbours, lines, rim, corners and symmetries. It holds no pieces. */
export class Grid<Cell = string> {
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** Eight among squares, and six among hexagons. The last is the opposite of the first, and so on inwards. */
  readonly directions: readonly Direction[];
  /** The directions in which two cells share a side: four among squares, and all six among hexagons. */
  readonly sideDirections: readonly Direction[];
  /** The cells on the border, corners included. */
  readonly rim: readonly Cell[];
  readonly corners: readonly Cell[];
  /** The one, two or four middle cells. */
  readonly centre: readonly Cell[];

  private readonly places = new Map<Cell, RowAndColumn>();
  private readonly byPlace: (Cell | undefined)[] = [];
  private readonly knownNeighbours = new Map<Cell, readonly Cell[]>();
  private knownSymmetries: readonly GridSymmetry<Cell>[] | undefined;

  /** Squares named as on a chessboard, with a1 at the bottom left. */
  static squares(rows: number, columns: number = rows): Grid {
    return Grid.of({ tiles: 'squares', rows, columns, rowOne: 'bottom' });
  }

  /** Hexagons that make one large hexagon, with this many cells on each side. Row 1 is at the top. */
  static hexagon(side: number): Grid {
    return Grid.of(hexagonOf(side));
  }

  /** Hexagons that make a rhombus, with a1 at the top left. */
  static rhombus(rows: number, columns: number = rows): Grid {
    return Grid.of({ tiles: 'hexagons', rows, columns, rowOne: 'top' });
  }

  /** A grid whose cells are their names, such as `f5`. */
  static of(layout: Layout): Grid {
    const coordinates = coordinatesOf(layout);
    return new Grid(layout, { cellAt: (row, column) => coordinates.nameOf(row, column) });
  }

  constructor(
    readonly layout: Layout,
    private readonly options: GridOptions<Cell>,
  ) {
    const { rows, columns, side, tiles } = layout;
    if (![rows, columns].every((count) => Number.isInteger(count) && count >= 1 && count <= MAX_SIDE))
      throw new RangeError(
        `A board has 1 to ${MAX_SIDE} rows and columns, not ${asWritten(rows)} by ${asWritten(columns)}.`,
      );
    for (const row of range(rows))
      for (const column of range(columns).filter((each) => isOnBoard(layout, { row, column: each }))) {
        const cell = options.cellAt(row, column);
        this.places.set(cell, { row, column });
        this.byPlace[row * columns + column] = cell;
      }
    this.cells = [...this.places.keys()];
    this.directions = directionsOf(layout);
    this.sideDirections = this.directions.filter(([down, right]) => tiles === 'hexagons' || down * right === 0);

    const where = (test: (place: RowAndColumn) => boolean): Cell[] =>
      this.cells.filter((cell) => test(this.placeOf(cell)));
    const openWays = ({ row, column }: RowAndColumn): number =>
      this.directions.filter(([down, right]) => this.at(row + down, column + right) === null).length;
    this.rim = where((place) => openWays(place) > 0);
    this.corners = where((place) =>
      side === undefined
        ? [0, rows - 1].includes(place.row) && [0, columns - 1].includes(place.column)
        : openWays(place) >= 3,
    );
    this.centre = where(
      ({ row, column }) => Math.abs(2 * row + 1 - rows) <= 1 && Math.abs(2 * column + 1 - columns) <= 1,
    );
  }

  has(cell: Cell): boolean {
    return this.places.has(cell);
  }

  /** The cell in that row and column, counted from 0 at the top left. Null off the board. */
  at(row: number, column: number): Cell | null {
    const { columns } = this.layout;
    return column < 0 || column >= columns ? null : (this.byPlace[row * columns + column] ?? null);
  }

  /** Counted from 0 at the top left. Throws for a cell that is not on the board. */
  placeOf(cell: Cell): RowAndColumn {
    const place = this.places.get(cell);
    if (!place) throw new RangeError(`${JSON.stringify(cell)} is not a cell of this board.`);
    return place;
  }

  /** The cells of a row, from left to right. Row 0 is the top one. */
  row(row: number): Cell[] {
    return this.cells.filter((cell) => this.placeOf(cell).row === row);
  }

  /** The cells of a column, from top to bottom. Column 0 is `a`. */
  column(column: number): Cell[] {
    return range(this.layout.rows).flatMap((row) => this.byPlace[row * this.layout.columns + column] ?? []);
  }

  /** The cell so many rows down and columns to the right. Null where the board ends. */
  step(cell: Cell, direction: Direction): Cell | null {
    const { row, column } = this.placeOf(cell);
    if (!this.options.step) return this.at(row + direction[0], column + direction[1]);
    const next = this.options.step(cell, direction);
    return next !== null && this.has(next) ? next : null;
  }

  /** The cells that touch it, at a side or a corner. */
  neighbours(cell: Cell): readonly Cell[] {
    let known = this.knownNeighbours.get(cell);
    if (!known) this.knownNeighbours.set(cell, (known = this.beside(cell, this.directions)));
    return known;
  }

  /** The cells that share a side with it. */
  sides(cell: Cell): Cell[] {
    return this.beside(cell, this.sideDirections);
  }

  /** The cells from the next one on, to the edge or until the line comes round. */
  line(from: Cell, direction: Direction): Cell[] {
    const passed = new Set([from]);
    for (let at = this.step(from, direction); at !== null && !passed.has(at); at = this.step(at, direction))
      passed.add(at);
    return [...passed].slice(1);
  }

  /** These cells, split into the groups that are joined by `neighbours`, or only by `sides`. */
  groups(cells: readonly Cell[], by: 'neighbours' | 'sides' = 'neighbours'): Cell[][] {
    return groupsAmong(cells, (cell) => this[by](cell));
  }

  /** The unbroken straight lines of two or more of these cells, each as long as it goes. */
  runs(cells: readonly Cell[]): Cell[][] {
    return runsAmong(cells, this.directions, (cell, direction) => this.step(cell, direction));
  }

  /** The number of steps between neighbours that lead from one to the other, on a board that does not wrap. */
  distance(from: Cell, to: Cell): number {
    return distanceOn(this.layout, this.placeOf(from), this.placeOf(to));
  }

  /** Without the one that leaves every cell in its place. */
  get symmetries(): readonly GridSymmetry<Cell>[] {
    return (this.knownSymmetries ??= mappingsOf(this.layout).flatMap(([name, mapping]) => {
      const images = new Map<Cell, Cell>();
      for (const [cell, place] of this.places) {
        const { row, column } = mapping(place);
        const image = Number.isInteger(row) && Number.isInteger(column) ? this.at(row, column) : null;
        if (image === null) return [];
        images.set(cell, image);
      }
      return { name, imageOf: (cell: Cell) => images.get(cell) ?? cell };
    }));
  }

  private beside(cell: Cell, directions: readonly Direction[]): Cell[] {
    const reached = new Set(directions.map((direction) => this.step(cell, direction)));
    return [...reached].filter((next): next is Cell => next !== null && next !== cell);
  }
}

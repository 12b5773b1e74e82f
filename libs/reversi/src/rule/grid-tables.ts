import { Grid, groupsAmong, runsAmong } from '@outflank/coordinates';
import { ALL_DIRECTIONS, flatNeighbour, isMissingOn } from '../board/geometry';
import { gridOf } from '../board/grid';
import { squareAt, squaresOf, type Square } from '../board/square';
import type { Slots } from '../slots';
import { NOWHERE } from './values';

type Squares = readonly Square[];

/** The place of a step in ALL_DIRECTIONS, in which the opposite of `way` is `7 - way`. */
export function wayOf(down: number, right: number): number {
  const place = 3 * Math.sign(down) + Math.sign(right) + 4;
  return place === 4 ? -1 : place - Number(place > 4);
}

const ALL_WAYS = ALL_DIRECTIONS.map((_, way) => way);

/** The board's grid, wrapping where the lines do. */
function gridUnder({ size, neighbour }: Slots): Grid<Square> {
  const flat = gridOf(size);
  if (neighbour === flatNeighbour) return flat;
  return new Grid(flat.layout, {
    cellAt: squareAt,
    step(square, direction) {
      const next = isMissingOn(size, direction) ? null : neighbour(square, direction, size);
      return next && flat.at(next.row, next.column);
    },
  });
}

/** A grid's answers in arrays by a square's index, since expressions ask for them at every square of every move. */
export class GridTables {
  /** Its cells include the holes. */
  readonly grid: Grid<Square>;
  readonly allRows: readonly Squares[];
  readonly allColumns: readonly Squares[];
  readonly neighbours: readonly Squares[];
  readonly sides: readonly Squares[];

  private readonly rows: number;
  private readonly columns: number;
  /** -1 for a place outside a hexagon. */
  private readonly indexes: Int16Array;
  /** By square, and then by way. */
  private readonly steps: readonly Squares[];
  private readonly knownRays: (readonly Squares[] | undefined)[] = [];

  constructor(private readonly slots: Slots) {
    const grid = (this.grid = gridUnder(slots));
    const places = squaresOf(slots.size);
    const bySquare = (list: (square: Square) => Squares): Squares[] =>
      places.map((square) => (grid.has(square) ? list(square) : []));
    ({ rows: this.rows, columns: this.columns } = slots.size);
    this.indexes = Int16Array.from(places, (square, index) => (grid.has(square) ? index : -1));
    this.allRows = Array.from({ length: this.rows }, (_, row) => grid.row(row));
    this.allColumns = Array.from({ length: this.columns }, (_, column) => grid.column(column));
    this.neighbours = bySquare((square) => grid.neighbours(square));
    this.sides = bySquare((square) => grid.sides(square));
    this.steps = bySquare((square) =>
      ALL_DIRECTIONS.map((way) => (isMissingOn(slots.size, way) ? null : grid.step(square, way)) ?? NOWHERE),
    );
  }

  /** -1 if it is off the board. */
  indexOf({ row, column }: Square): number {
    return row >= 0 && row < this.rows && column < this.columns
      ? (this.indexes[row * this.columns + column] ?? -1)
      : -1;
  }

  /** Those of the squares that are on the board, each once and in reading order. */
  distinct(squares: Squares): Square[] {
    const marks = this.marksOf(squares);
    return squaresOf(this.slots.size).filter((_, index) => marks[index] === 1);
  }

  /** By square, 1 for those in the list. */
  marksOf(squares: Squares): number[] {
    const marks = new Array<number>(this.indexes.length).fill(0);
    for (const square of squares) {
      const index = this.indexOf(square);
      if (index >= 0) marks[index] = 1;
    }
    return marks;
  }

  step(square: Square, way: number): Square {
    const index = this.indexOf(square);
    return index < 0 || way < 0 ? NOWHERE : (this.steps[index]?.[way] ?? NOWHERE);
  }

  /** For each of the grid's directions: the squares from the next one on, to the edge or until the line comes round. */
  rays(square: Square): readonly Squares[] {
    const { grid } = this;
    const index = this.indexOf(square);
    return index < 0 ? [] : (this.knownRays[index] ??= grid.directions.map((way) => grid.line(square, way)));
  }

  /** The one in the direction that the signs give. */
  ray(square: Square, down: number, right: number): Squares {
    const direction = ALL_DIRECTIONS[wayOf(down, right)];
    return (direction && this.rays(square)[this.grid.directions.indexOf(direction)]) ?? [];
  }

  runs(squares: Squares): Square[][] {
    return runsAmong(squares, ALL_WAYS, (square, way) => this.step(square, way), this.taking);
  }

  /** `touching` is `sides` or `neighbours`. */
  groups(squares: Squares, touching: readonly Squares[]): Square[][] {
    return groupsAmong(squares, (square) => touching[this.indexOf(square)] ?? [], this.taking);
  }

  /** The most squares on one line from a square, and on all the lines from one. */
  extents(): { line: number; reach: number } {
    const { grid } = this;
    // Walking from every square of a large board takes long, and its lines are longest from these.
    const lengths = [...grid.corners, ...grid.centre].flatMap((square) =>
      [grid.directions, this.slots.directions].map((ways) => ways.map((way) => grid.line(square, way).length)),
    );
    const reaches = lengths.map((each) => each.reduce((a, b) => a + b, 0));
    return { line: Math.max(...lengths.flat()), reach: Math.max(...reaches) };
  }

  /** Marks in an array are three times as fast as a set. */
  private readonly taking = (squares: Squares) => {
    const marks = this.marksOf(squares);
    return (square: Square): boolean => {
      const index = this.indexOf(square);
      if (index < 0 || marks[index] !== 1) return false;
      marks[index] = 0;
      return true;
    };
  };
}

const known = new WeakMap<Slots, GridTables>();

export function tablesOf(slots: Slots): GridTables {
  let tables = known.get(slots);
  if (!tables) known.set(slots, (tables = new GridTables(slots)));
  return tables;
}

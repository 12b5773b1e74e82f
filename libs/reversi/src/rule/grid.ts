import { ALL_DIRECTIONS, type Direction } from '../board/geometry';
import { isCorner, isEdge, squaresOf, type Square } from '../board/square';
import type { Slots } from '../slots';
import { NOWHERE } from './values';

/** The place of a step in ALL_DIRECTIONS, in which the opposite of `way` is `7 - way`. */
export function wayOf(down: number, right: number): number {
  const place = 3 * Math.sign(down) + Math.sign(right) + 4;
  return place === 4 ? -1 : place - Number(place > 4);
}

export const ALL_WAYS = ALL_DIRECTIONS.map((_, way) => way);
export const SIDE_WAYS = [wayOf(-1, 0), wayOf(0, -1), wayOf(0, 1), wayOf(1, 0)];

/** The shape of a board as expressions see it, worked out once. It wraps where the lines do, and includes the holes. */
export class Grid {
  readonly squares: readonly Square[];
  readonly corners: readonly Square[];
  readonly rim: readonly Square[];
  readonly centre: readonly Square[];
  readonly allRows: readonly (readonly Square[])[];
  readonly allColumns: readonly (readonly Square[])[];
  /** By square. */
  readonly neighbours: readonly (readonly Square[])[];
  readonly sides: readonly (readonly Square[])[];

  private readonly rows: number;
  private readonly columns: number;
  /** By square, and then by way. */
  private readonly steps: readonly (readonly Square[])[];
  private readonly knownRays: (readonly (readonly Square[])[] | undefined)[] = [];

  constructor(private readonly slots: Slots) {
    const { size } = slots;
    ({ rows: this.rows, columns: this.columns } = size);
    this.squares = squaresOf(size);
    this.corners = this.squares.filter((square) => isCorner(size, square));
    this.rim = this.squares.filter((square) => isEdge(size, square));
    this.centre = this.squares.filter(
      ({ row, column }) => Math.abs(2 * row + 1 - size.rows) <= 1 && Math.abs(2 * column + 1 - size.columns) <= 1,
    );
    const lines = (count: number, key: 'row' | 'column'): Square[][] =>
      Array.from({ length: count }, (_, at) => this.squares.filter((square) => square[key] === at));
    this.allRows = lines(size.rows, 'row');
    this.allColumns = lines(size.columns, 'column');
    this.steps = this.squares.map((square) =>
      ALL_DIRECTIONS.map((direction) => slots.neighbour(square, direction, size) ?? NOWHERE),
    );
    const beside = (ways: readonly number[]): Square[][] =>
      this.squares.map((square) =>
        [...new Set(ways.map((way) => this.step(square, way)))].filter((next) => next !== NOWHERE && next !== square),
      );
    this.neighbours = beside(ALL_WAYS);
    this.sides = beside(SIDE_WAYS);
  }

  /** -1 if it is off the board. */
  indexOf({ row, column }: Square): number {
    return row >= 0 && row < this.rows && column < this.columns ? row * this.columns + column : -1;
  }

  /** Those of the squares that are on the board, each once and in reading order. */
  distinct(squares: readonly Square[]): Square[] {
    const marks = this.marksOf(squares);
    return this.squares.filter((_, index) => marks[index] === 1);
  }

  /** By square, 1 for those in the list. */
  marksOf(squares: readonly Square[]): number[] {
    const marks = new Array<number>(this.squares.length).fill(0);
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

  /** By way: the squares from the next one on, to the edge or until the line comes round. */
  rays(square: Square): readonly (readonly Square[])[] {
    const index = this.indexOf(square);
    return index < 0 ? [] : (this.knownRays[index] ??= ALL_DIRECTIONS.map((direction) => this.walk(square, direction)));
  }

  /** The most squares on one line from a square, and on all the lines from one. */
  extents(): { line: number; reach: number } {
    const directions = [...ALL_DIRECTIONS, ...this.slots.directions];
    // Walking from every square of a large board takes long, and its lines are longest from these.
    const lengths = [...this.corners, ...this.centre].map((square) =>
      directions.map((direction) => this.walk(square, direction).length),
    );
    const sum = (each: readonly number[]): number => each.reduce((a, b) => a + b, 0);
    const reaches = lengths.flatMap((each) => [sum(each.slice(0, ALL_WAYS.length)), sum(each.slice(ALL_WAYS.length))]);
    return { line: Math.max(...lengths.flat()), reach: Math.max(...reaches) };
  }

  private walk(from: Square, direction: Direction): Square[] {
    const { neighbour, size } = this.slots;
    const passed = new Set([from]);
    for (let at = neighbour(from, direction, size); at && !passed.has(at); at = neighbour(at, direction, size))
      passed.add(at);
    return [...passed].slice(1);
  }
}

const grids = new WeakMap<Slots, Grid>();

export function gridOf(slots: Slots): Grid {
  let grid = grids.get(slots);
  if (!grid) grids.set(slots, (grid = new Grid(slots)));
  return grid;
}

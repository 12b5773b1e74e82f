import { describeSize } from '../pluralize';
import { discOf, DISCS, EMPTY, HOLE, type Cell, type Colour, type Disc } from './cell';
import { Geometry } from './geometry';
import { centreOf, isCorner, isEdge, isInside, MAX_SIDE, squaresOf, toSquare, type Size, type Square } from './square';

/** Something to put on a square. */
export type SquareCell = readonly [Square, Cell];

/** A layout of the four middle squares, in reading order. */
export const inCentre =
  (...discs: readonly [Disc, Disc, Disc, Disc]) =>
  (size: Size): SquareCell[] =>
    centreOf(size).map((square, index) => [square, discs[index] ?? EMPTY]);

/** The usual layout: two discs each in the centre, with White's at the top left. */
export const crosswise = inCentre(DISCS.white, DISCS.black, DISCS.black, DISCS.white);

const plainGeometries = new Map<readonly Square[], Geometry>();

/** An immutable board. Its own moves are those of plain Reversi; variants bring a geometry of their own. */
export class Position implements Size {
  private constructor(
    readonly rows: number,
    readonly columns: number,
    /** One character for each square, in reading order. */
    readonly cells: string,
  ) {}

  static empty({ rows, columns }: Size): Position {
    if (![rows, columns].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
      throw new RangeError(`A board has 1 to ${MAX_SIDE} rows and columns, not ${rows} by ${columns}.`);
    }
    return new Position(rows, columns, EMPTY.repeat(rows * columns));
  }

  static start(size: Size = { rows: 8, columns: 8 }): Position {
    return Position.empty(size).setAll(crosswise(size));
  }

  /** For rows that are known to be good, such as an event's. `parseRows` reads what a person wrote. */
  static fromRows(rows: readonly string[]): Position {
    return new Position(rows.length, rows[0]?.length ?? 0, rows.join(''));
  }

  get squares(): readonly Square[] {
    return squaresOf(this);
  }

  /** Whether the square is on the board, and is no hole. */
  has(square: Square | string): boolean {
    return isInside(this, toSquare(square)) && this.get(square) !== HOLE;
  }

  /** Row times columns, plus column. */
  indexOf(square: Square | string): number {
    const at = toSquare(square);
    if (!isInside(this, at)) throw new RangeError(`${at.name} is off a board of ${describeSize(this)}.`);
    return at.row * this.columns + at.column;
  }

  get(square: Square | string): Cell {
    return this.cells[this.indexOf(square)] as Cell;
  }

  set(square: Square | string, cell: Cell): Position {
    return this.fill([square], cell);
  }

  fill(squares: readonly (Square | string)[], cell: Cell): Position {
    const codes = this.codes();
    for (const square of squares) codes[this.indexOf(square)] = cell.charCodeAt(0);
    return new Position(this.rows, this.columns, String.fromCharCode.apply(null, codes));
  }

  setAll(squareCells: readonly SquareCell[]): Position {
    const codes = this.codes();
    for (const [square, cell] of squareCells) codes[this.indexOf(square)] = cell.charCodeAt(0);
    return new Position(this.rows, this.columns, String.fromCharCode.apply(null, codes));
  }

  /** The squares that hold something else on an earlier board of the same size. */
  changedSince(earlier: Position): Square[] {
    if (earlier === this) return [];
    const [was, is] = [earlier.cells, this.cells];
    return this.squares.filter((_, index) => was.charCodeAt(index) !== is.charCodeAt(index));
  }

  count(cell: Cell): number {
    const code = cell.charCodeAt(0);
    let count = 0;
    for (let index = 0; index < this.cells.length; index++) if (this.cells.charCodeAt(index) === code) count++;
    return count;
  }

  /** The discs that a move would turn; none if it is illegal. */
  flips(square: Square | string, colour: Colour): Square[] {
    if (!this.has(square) || this.get(square) !== EMPTY) return [];
    let geometry = plainGeometries.get(this.squares);
    if (!geometry) plainGeometries.set(this.squares, (geometry = new Geometry(this)));
    return geometry.flips(this.cells, this.indexOf(square), discOf(colour));
  }

  /** The position after a move, or null if it is illegal. */
  play(square: Square | string, colour: Colour): Position | null {
    const flips = this.flips(square, colour);
    return flips.length === 0 ? null : this.fill([square, ...flips], discOf(colour));
  }

  /** The legal moves, in reading order. */
  moves(colour: Colour): Square[] {
    return this.squares.filter((square) => this.flips(square, colour).length > 0);
  }

  /** Black's discs minus White's. */
  get squareScore(): number {
    return this.count(DISCS.black) - this.count(DISCS.white);
  }

  /** The same over the border, corners included. */
  get edgeScore(): number {
    return this.balance(this.squares.filter((square) => isEdge(this, square)));
  }

  /** The same over the corners. */
  get cornerScore(): number {
    return this.balance(this.squares.filter((square) => isCorner(this, square)));
  }

  toRows(): string[] {
    const rows: string[] = [];
    for (let start = 0; start < this.cells.length; start += this.columns)
      rows.push(this.cells.slice(start, start + this.columns));
    return rows;
  }

  private codes(): number[] {
    const codes = new Array<number>(this.cells.length);
    for (let index = 0; index < codes.length; index++) codes[index] = this.cells.charCodeAt(index);
    return codes;
  }

  private balance(squares: readonly Square[]): number {
    const count = (cell: Cell): number => squares.filter((square) => this.get(square) === cell).length;
    return count(DISCS.black) - count(DISCS.white);
  }
}

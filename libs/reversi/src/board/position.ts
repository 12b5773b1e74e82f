import { describeSize } from '../pluralize';
import { discOf, DISCS, EMPTY, HOLE, type Cell, type Colour } from './cell';
import { Geometry } from './geometry';
import { gridOf } from './grid';
import { crosswise, type SquareCell } from './layouts';
import { isInside, isStored, MAX_SIDE, squaresOf, toSquare, type Size, type Square } from './square';

const plainGeometries = new Map<object, Geometry>();

/** An immutable board. Its own moves are those of plain Reversi; variants bring a geometry of their own. */
export class Position implements Size {
  private constructor(
    readonly rows: number,
    readonly columns: number,
    /** One character for each square, in reading order. */
    readonly cells: string,
    readonly tiles: Size['tiles'],
  ) {}

  static empty(size: Size): Position {
    const { rows, columns, tiles } = size;
    if (![rows, columns].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
      throw new RangeError(`A board has 1 to ${MAX_SIDE} rows and columns, not ${rows} by ${columns}.`);
    }
    const cells = squaresOf(size).map((square) => (isInside(size, square) ? EMPTY : HOLE));
    return new Position(rows, columns, cells.join(''), tiles);
  }

  static start(size: Size = { rows: 8, columns: 8 }): Position {
    return Position.empty(size).setAll(crosswise(size));
  }

  /** For rows that are known to be good, such as an event's. `parseRows` reads what a person wrote. */
  static fromRows(rows: readonly string[], tiles?: Size['tiles']): Position {
    return new Position(rows.length, rows[0]?.length ?? 0, rows.join(''), tiles);
  }

  /** One for each character of `cells`, so with the holes, and the places outside a hexagon. */
  get squares(): readonly Square[] {
    return squaresOf(this);
  }

  /** Whether the square is on the board, and is no hole. */
  has(square: Square | string): boolean {
    return isStored(this, toSquare(square)) && this.get(square) !== HOLE;
  }

  /** Row times columns, plus column. */
  indexOf(square: Square | string): number {
    const at = toSquare(square);
    if (!isStored(this, at)) throw this.offBoard(at);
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
    for (const square of squares) codes[this.indexToSet(square, cell)] = cell.charCodeAt(0);
    return this.withCodes(codes);
  }

  setAll(squareCells: readonly SquareCell[]): Position {
    const codes = this.codes();
    for (const [square, cell] of squareCells) codes[this.indexToSet(square, cell)] = cell.charCodeAt(0);
    return this.withCodes(codes);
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
    let geometry = plainGeometries.get(gridOf(this));
    if (!geometry) plainGeometries.set(gridOf(this), (geometry = new Geometry({ size: this })));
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
    return this.balance(gridOf(this).rim);
  }

  /** The same over the corners. */
  get cornerScore(): number {
    return this.balance(gridOf(this).corners);
  }

  toRows(): string[] {
    const rows: string[] = [];
    for (let start = 0; start < this.cells.length; start += this.columns)
      rows.push(this.cells.slice(start, start + this.columns));
    return rows;
  }

  private offBoard({ name }: Square): RangeError {
    return new RangeError(`${name} is off a board of ${describeSize(this)}.`);
  }

  /** A place outside a hexagon can be read, but stays a hole. */
  private indexToSet(square: Square | string, cell: Cell): number {
    if (this.tiles && cell !== HOLE && !isInside(this, toSquare(square))) throw this.offBoard(toSquare(square));
    return this.indexOf(square);
  }

  private withCodes(codes: number[]): Position {
    return new Position(this.rows, this.columns, String.fromCharCode.apply(null, codes), this.tiles);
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

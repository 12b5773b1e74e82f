import { directionsOf, type Direction as Step } from '@outflank/coordinates';
import { discOf, EMPTY, HOLE, type Disc } from './cell';
import { isInside, readingOrder, squareAt, squaresOf, type Size, type Square } from './square';

/** A step in rows and in columns. */
export type Direction = Step;

/** The square one step on, or null where the board ends. */
export type Neighbour = (square: Square, direction: Direction, size: Size) => Square | null;

/** The eight steps to a neighbouring square. On a hexagon, two of them lead nowhere. */
export const ALL_DIRECTIONS: readonly Direction[] = directionsOf({ tiles: 'squares' });

/** Whether it is one of the two steps to a neighbouring square that have no like among hexagons. */
export const isMissingOn = ({ tiles }: Size, [down, right]: Direction): boolean => Boolean(tiles) && down * right === 1;

export const flatNeighbour: Neighbour = (square, direction, size) => {
  const next = { row: square.row + direction[0], column: square.column + direction[1] };
  return isInside(size, next) && !(size.tiles && isMissingOn(size, direction)) ? squareAt(next.row, next.column) : null;
};

/** The rules that say which discs are outflanked. */
export interface LineRules {
  readonly size: Size;
  readonly neighbour?: Neighbour;
  readonly directions?: readonly Direction[];
  readonly fixed?: readonly (readonly Square[])[];
  readonly teams?: readonly (readonly string[])[] | null;
}

const OFF = -1;
const [EMPTY_CODE, HOLE_CODE] = [EMPTY.charCodeAt(0), HOLE.charCodeAt(0)];

/** Keeps the list in reading order. Lines that wrap can cross, or be walked from both ends. */
function insertOnce(sorted: Square[], square: Square | undefined): void {
  if (!square || sorted.includes(square)) return;
  let place = sorted.length;
  for (; place > 0; place--) {
    const before = sorted[place - 1] ?? square;
    if (readingOrder(before, square) < 0) break;
    sorted[place] = before;
  }
  sorted[place] = square;
}

function teamsByCode(teams: readonly (readonly string[])[]): Uint8Array {
  const byCode = new Uint8Array(128);
  for (const [index, team] of teams.entries()) for (const seat of team) byCode[discOf(seat).charCodeAt(0)] = index + 1;
  return byCode;
}

/** The lines of one board, worked out once. Every move is checked against them, so they are kept as a table. */
export class Geometry {
  private readonly squares: readonly Square[];
  private readonly ways: number;
  /** The index of each square's neighbour in each direction. */
  private readonly steps: Int16Array;
  private readonly fixed: Uint8Array;
  /** By character code, the number of a disc's team. */
  private readonly teams: Uint8Array | null;

  constructor({ size, neighbour = flatNeighbour, directions = ALL_DIRECTIONS, fixed = [], teams }: LineRules) {
    const indexOf = (square: Square | null): number => (square ? square.row * size.columns + square.column : OFF);
    this.squares = squaresOf(size);
    this.ways = directions.length;
    this.steps = Int16Array.from(
      this.squares.flatMap((square) =>
        directions.map((way) => (isInside(size, square) ? indexOf(neighbour(square, way, size)) : OFF)),
      ),
    );
    this.fixed = Uint8Array.from(this.squares, (square) => Number(fixed.some((list) => list.includes(square))));
    this.teams = teams ? teamsByCode(teams) : null;
  }

  /** Whether a disc at `index` would turn any. */
  captures(cells: string, index: number, disc: Disc): boolean {
    const mine = disc.charCodeAt(0);
    const { steps, ways } = this;
    for (let way = 0; way < ways; way++) {
      // Most lines fail at their first square.
      const first = steps[index * ways + way] ?? OFF;
      const cell = first === OFF ? EMPTY_CODE : cells.charCodeAt(first);
      if (cell !== EMPTY_CODE && cell !== mine && this.turnable(cells, index, way, mine) > 0) return true;
    }
    return false;
  }

  /** The discs that a disc at `index` would turn, in reading order. */
  flips(cells: string, index: number, disc: Disc): Square[] {
    const mine = disc.charCodeAt(0);
    const turned: Square[] = [];
    for (let way = 0; way < this.ways; way++) {
      for (let at = index, left = this.turnable(cells, index, way, mine); left > 0;) {
        at = this.steps[at * this.ways + way] ?? OFF;
        if (this.fixed[at]) continue;
        left--;
        insertOnce(turned, this.squares[at]);
      }
    }
    return turned;
  }

  /** The same discs line by line, each from the square outwards. */
  lines(cells: string, index: number, disc: Disc): Square[][] {
    const mine = disc.charCodeAt(0);
    const lines: Square[][] = [];
    for (let way = 0; way < this.ways; way++) {
      const length = this.turnable(cells, index, way, mine);
      if (length === 0) continue;
      const line: Square[] = [];
      for (let at = index; line.length < length;) {
        at = this.steps[at * this.ways + way] ?? OFF;
        const square = this.squares[at];
        if (square && !this.fixed[at]) line.push(square);
      }
      lines.push(line);
    }
    return lines;
  }

  /** How many discs turn along one line: none unless it is closed. A line that comes round is closed by the new disc. */
  private turnable(cells: string, index: number, way: number, mine: number): number {
    let count = 0;
    for (let at = index, room = cells.length; room > 0; room--) {
      at = this.steps[at * this.ways + way] ?? OFF;
      if (at === OFF) return 0;
      const cell = cells.charCodeAt(at);
      if (cell === mine || at === index) return count;
      if (cell === EMPTY_CODE || cell === HOLE_CODE) return 0;
      if (this.teams !== null && this.teams[cell] === this.teams[mine]) return count;
      if (!this.fixed[at]) count++;
    }
    return 0;
  }
}

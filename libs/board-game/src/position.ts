import { Grid, type Layout } from '@outflank/coordinates';
import type { BoardCell, BoardCells, Json, Seat } from '@outflank/rules';

/** A seat, such as `red`; a seat and a kind, such as `red king`; or a kind that nobody owns, such as `arrow`. */
export type Piece = string;

/** What stands on a cell that is no part of the board, and is not drawn. */
export const HOLE: Piece = 'hole';

/** What a move changes. All that it leaves out stays as it was. */
export interface Change<State extends Json = Json> {
  /** The new piece on each cell, or null for a cell that is emptied. */
  readonly pieces?: Readonly<Record<string, Piece | null>> | undefined;
  /** The new level of each cell: a height or a count, which is drawn as a number. */
  readonly levels?: Readonly<Record<string, number>> | undefined;
  /** Whatever else the game must remember. It replaces the state before it, and anyone can read it. */
  readonly state?: State | undefined;
}

/** What does not change in the course of a game. */
interface Frame {
  readonly grid: Grid;
  readonly indexes: ReadonlyMap<string, number>;
  readonly symbols: Readonly<Record<string, string>> | undefined;
}

/** A position as events and the API write it. */
export interface WrittenPosition extends Layout, Change {
  readonly pieces: Readonly<Record<string, Piece>>;
  /** In turn order. */
  readonly seats: readonly Seat[];
  readonly symbols?: Readonly<Record<string, string>> | undefined;
}

const grids = new Map<string, Omit<Frame, 'symbols'>>();

function sharedGrid({ tiles, rows, columns, rowOne, side }: Layout): Omit<Frame, 'symbols'> {
  const key = [tiles, rows, columns, rowOne, side].join();
  let known = grids.get(key);
  if (!known) {
    const grid = Grid.of({ tiles, rows, columns, rowOne, ...(side && { side }) });
    grids.set(key, (known = { grid, indexes: new Map(grid.cells.map((cell, index) => [cell, index])) }));
  }
  return known;
}

/** The pieces and levels on a board, and the game's own state. Immutable. */
export class Position<State extends Json = Json> {
  /** @internal */
  static read(written: WrittenPosition): Position {
    const frame = { ...sharedGrid(written), symbols: written.symbols };
    const { cells } = frame.grid;
    const [pieces, levels] = [cells.map(() => null), cells.map(() => 0)];
    return new Position<Json>(frame, written.seats, pieces, levels, null).with(written);
  }

  private constructor(
    private readonly frame: Frame,
    /** Every seat of the game, also those that are out. */
    readonly seats: readonly Seat[],
    private readonly pieces: readonly (Piece | null)[],
    private readonly levels: readonly number[],
    /** What `setup` or the latest `apply` gave as `state`. Null if none did. */
    readonly state: State,
  ) {}

  /** The cells, and how they lie. */
  get grid(): Grid {
    return this.frame.grid;
  }

  /** The piece on a cell. Null if it is empty, or not on the board. */
  at(cell: string | null): Piece | null {
    return this.pieces[this.indexOf(cell)] ?? null;
  }

  /** The seat whose piece is on a cell, or null. */
  ownerOf(cell: string | null): Seat | null {
    const piece = this.at(cell);
    if (piece === null || this.seats.includes(piece)) return piece;
    return this.seats.find((seat) => piece.startsWith(`${seat} `)) ?? null;
  }

  /** The kind of the piece on a cell, such as `king`. Null for a seat's plain piece, and for none. */
  kindOf(cell: string | null): string | null {
    const [piece, owner] = [this.at(cell), this.ownerOf(cell)];
    if (piece === owner) return null;
    return owner === null ? piece : (piece?.slice(owner.length + 1) ?? null);
  }

  /** Whether the cell is on the board, and has no piece. */
  isEmpty(cell: string | null): cell is string {
    return this.pieces[this.indexOf(cell)] === null;
  }

  /** 0 unless one was set. */
  levelOf(cell: string | null): number {
    return this.levels[this.indexOf(cell)] ?? 0;
  }

  /** The cells with a seat's pieces, of any kind, in reading order. */
  cellsOf(seat: Seat): string[] {
    const prefix = `${seat} `;
    return this.grid.cells.filter((_, index) => this.pieces[index] === seat || this.pieces[index]?.startsWith(prefix));
  }

  /** The cells with no piece, in reading order. */
  get empties(): string[] {
    return this.grid.cells.filter((_, index) => this.pieces[index] === null);
  }

  /** The position after a change. Throws if it names a cell that is not on the board. */
  with({ pieces, levels, state = this.state }: Change<State>): Position<State> {
    return new Position(this.frame, this.seats, this.set(this.pieces, pieces), this.set(this.levels, levels), state);
  }

  /** @internal */
  write(): WrittenPosition {
    const { grid, symbols } = this.frame;
    const byCell = <T>(values: readonly (T | null)[]): Record<string, T> =>
      Object.fromEntries(grid.cells.flatMap((cell, index) => (values[index] ? [[cell, values[index]]] : [])));
    return {
      ...grid.layout,
      seats: this.seats,
      pieces: byCell(this.pieces),
      ...(this.levels.some(Boolean) && { levels: byCell(this.levels) }),
      ...(symbols && { symbols }),
      ...(this.state !== null && { state: this.state }),
    };
  }

  /** @internal */
  draw(): BoardCells {
    const { tiles, rows, columns, rowOne } = this.grid.layout;
    const cells = this.grid.cells.filter((cell) => this.at(cell) !== HOLE).map((cell) => this.drawCell(cell));
    return { tiles, rows, columns, rowOne, cells };
  }

  private drawCell(name: string): BoardCell {
    const { symbols = {} } = this.frame;
    const [kind, level] = [this.kindOf(name), this.levelOf(name)];
    const symbol = kind !== null && Object.hasOwn(symbols, kind) && symbols[kind];
    const piece = this.at(name) && { seat: this.ownerOf(name), ...(kind && { kind }), ...(symbol && { symbol }) };
    return { name, ...this.grid.placeOf(name), ...(piece && { piece }), ...(level !== 0 && { level }) };
  }

  private indexOf(cell: string | null): number {
    return this.frame.indexes.get(cell ?? '') ?? -1;
  }

  private set<T>(values: readonly T[], changes: Readonly<Record<string, T>> | undefined): readonly T[] {
    if (!changes) return values;
    const changed = [...values];
    for (const [cell, value] of Object.entries(changes)) {
      const index = this.indexOf(cell);
      if (index < 0) throw new RangeError(`${JSON.stringify(cell)} is not a cell of this board.`);
      changed[index] = value;
    }
    return changed;
  }
}

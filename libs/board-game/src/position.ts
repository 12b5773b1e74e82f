import type { Grid, Layout } from '@outflank/coordinates';
import {
  frozenJson,
  hashOf,
  quote,
  sameJson,
  type BoardCell,
  type BoardCells,
  type Json,
  type Seat,
} from '@outflank/rules';
import { sharedGrid, type SharedGrid } from './shared-grid';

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
  readonly grid: SharedGrid;
  readonly symbols: Readonly<Record<string, string>> | undefined;
  readonly tints: Readonly<Record<string, Seat>> | undefined;
}

/** A position as events and the API write it. */
export interface WrittenPosition extends Layout, Change {
  readonly pieces: Readonly<Record<string, Piece>>;
  /** In turn order. */
  readonly seats: readonly Seat[];
  readonly symbols?: Readonly<Record<string, string>> | undefined;
  readonly tints?: Readonly<Record<string, Seat>> | undefined;
}

const isOwnedBy = (piece: Piece, seat: Seat): boolean =>
  piece === seat || (piece.length > seat.length && piece[seat.length] === ' ' && piece.startsWith(seat));

/** The pieces and levels on a board, and the game's own state. Immutable. */
export class Position<State extends Json = Json> {
  /** @internal */
  static read(written: WrittenPosition): Position {
    const frame = { grid: sharedGrid(written), symbols: written.symbols, tints: written.tints };
    const cells = frame.grid.names;
    const [pieces, levels] = [cells.map(() => null), cells.map(() => 0)];
    return new Position<Json>(frame, Object.freeze([...written.seats]), pieces, levels, null).with(written);
  }

  private constructor(
    private readonly frame: Frame,
    /** Every seat of the game, also those that are out. */
    readonly seats: readonly Seat[],
    private readonly pieces: readonly (Piece | null)[],
    private readonly levels: readonly number[],
    /** What `setup` or the latest `apply` gave as `state`, frozen and with sorted keys. Null if none did. */
    readonly state: State,
  ) {}

  /** The cells, and how they lie. */
  get grid(): Grid {
    return this.frame.grid;
  }

  /** The piece on a cell. Null if it is empty, or not on the board. */
  at(cell: string | null): Piece | null {
    const index = this.indexOf(cell);
    return index < 0 ? null : (this.pieces[index] ?? null);
  }

  /** The seat whose piece is on a cell, or null. */
  ownerOf(cell: string | null): Seat | null {
    const piece = this.at(cell);
    if (piece === null) return null;
    for (const seat of this.seats) if (isOwnedBy(piece, seat)) return seat;
    return null;
  }

  /** The kind of the piece on a cell, such as `king`. Null for a seat's plain piece, and for none. */
  kindOf(cell: string | null): string | null {
    const [piece, owner] = [this.at(cell), this.ownerOf(cell)];
    if (piece === owner) return null;
    return owner === null ? piece : (piece?.slice(owner.length + 1) ?? null);
  }

  /** Whether the cell is on the board, and has no piece. */
  isEmpty(cell: string | null): cell is string {
    const index = this.indexOf(cell);
    return index >= 0 && this.pieces[index] === null;
  }

  /** 0 unless one was set. */
  levelOf(cell: string | null): number {
    return this.levels[this.indexOf(cell)] ?? 0;
  }

  /** The cells with a seat's pieces, of any kind, in reading order. */
  cellsOf(seat: Seat): string[] {
    if (typeof seat !== 'string')
      throw new TypeError(`\`cellsOf\` takes a seat, such as \`turn\`, not ${String(seat)}.`);
    return this.where((piece) => piece !== null && isOwnedBy(piece, seat));
  }

  /** The cells with exactly this piece, such as `red king`, in reading order. */
  cellsWith(piece: Piece): string[] {
    return this.where((each) => each === piece);
  }

  /** The cells with no piece, in reading order. */
  get empties(): string[] {
    return this.where((piece) => piece === null);
  }

  /** Sixteen characters that are the same for the same pieces and levels. Keep them in the state to see a repetition. */
  get key(): string {
    return hashOf([this.pieces, this.levels]).slice(0, 16);
  }

  /** The cells whose piece or level is not as in an earlier position, in reading order. */
  changedSince({ pieces, levels }: Position<State>): string[] {
    return this.where((piece, index) => piece !== pieces[index] || this.levels[index] !== levels[index]);
  }

  /** The position after a change. Throws if it names a cell that is not on the board. */
  with({ pieces, levels, state }: Change<State>): Position<State> {
    const kept = state === undefined ? this.state : (frozenJson(state) as State);
    return new Position(this.frame, this.seats, this.set(this.pieces, pieces), this.set(this.levels, levels), kept);
  }

  /** @internal */
  equals({ frame, pieces, levels, state }: Position<State>): boolean {
    const same = <T>(these: readonly T[], those: readonly T[]): boolean =>
      these === those || these.every((each, index) => each === those[index]);
    return (
      frame.grid === this.frame.grid &&
      same(pieces, this.pieces) &&
      same(levels, this.levels) &&
      sameJson(state, this.state)
    );
  }

  /** @internal */
  write(): WrittenPosition {
    const { grid, symbols, tints } = this.frame;
    const byCell = <T>(values: readonly (T | null)[]): Record<string, T> =>
      Object.fromEntries(grid.cells.flatMap((cell, index) => (values[index] ? [[cell, values[index]]] : [])));
    return {
      ...grid.layout,
      seats: this.seats,
      pieces: byCell(this.pieces),
      ...(this.levels.some(Boolean) && { levels: byCell(this.levels) }),
      ...(symbols && { symbols }),
      ...(tints && { tints }),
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
    const { symbols = {}, tints } = this.frame;
    const tint = tints?.[name];
    const [kind, level] = [this.kindOf(name), this.levelOf(name)];
    const symbol = kind !== null && Object.hasOwn(symbols, kind) && symbols[kind];
    const piece = this.at(name) && { seat: this.ownerOf(name), ...(kind && { kind }), ...(symbol && { symbol }) };
    return {
      name,
      ...this.grid.placeOf(name),
      ...(piece && { piece }),
      ...(level !== 0 && { level }),
      ...(tint && { tint }),
    };
  }

  private where(test: (piece: Piece | null, index: number) => boolean): string[] {
    return this.frame.grid.names.filter((_, index) => test(this.pieces[index] ?? null, index));
  }

  private indexOf(cell: string | null): number {
    return this.frame.grid.indexes.get(cell ?? '') ?? -1;
  }

  private set<T>(values: readonly T[], changes: Readonly<Record<string, T>> | undefined): readonly T[] {
    if (!changes) return values;
    const changed = values.slice();
    for (const cell of Object.keys(changes)) {
      const index = this.indexOf(cell);
      if (index < 0) throw new RangeError(`${quote(cell)} is not a cell of this board.`);
      changed[index] = changes[cell] as T;
    }
    return changed;
  }
}

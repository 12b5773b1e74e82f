import type { Layout } from '@outflank/coordinates';
import type { Seat } from './events';

export interface BoardPiece {
  /** Null for a piece that nobody owns. */
  readonly seat: Seat | null;
  /** Such as `king`. Absent for a seat's plain piece. */
  readonly kind?: string;
  /** One or two characters to draw on it. */
  readonly symbol?: string;
}

export interface BoardCell {
  readonly name: string;
  /** From 0, at the top left. */
  readonly row: number;
  readonly column: number;
  readonly piece?: BoardPiece;
  /** A height or a count. Absent where it is 0. */
  readonly level?: number;
  /** The seat whose colour the cell itself has, as on an edge in Hex. */
  readonly tint?: Seat;
}

/** What a position looks like. A place that is not among the cells is a hole. */
export interface BoardCells extends Omit<Layout, 'side'> {
  readonly cells: readonly BoardCell[];
}

/** A legal move, and how a player makes it. */
export interface BoardMove {
  readonly move: string;
  /** Each way to make it: the cells to pick, in order. The first way is the one to mark. With none, it is a button. */
  readonly picks: readonly (readonly string[])[];
}

/** A position in the form that one board can draw, whatever the game type. */
export interface BoardData extends BoardCells {
  /** Null where the rules cannot say. */
  readonly moves: readonly BoardMove[] | null;
}

import { kernelSlots, many, one } from '@outflank/rules';
import type { Chance, EventOf, KernelSlots, Many, Memory, Seat, SlotDeclarations } from '@outflank/rules';
import { discOf } from './board/cell';
import { ALL_DIRECTIONS, flatNeighbour, type Direction, type Neighbour } from './board/geometry';
import { crosswise, type SquareCell, type Position } from './board/position';
import type { Size, Square } from './board/square';

/** One seat's view of a game, as a module's rule is given it. */
export interface Turn {
  readonly board: Position;
  /** Discs played so far, without the starting ones. */
  readonly placed: number;
  readonly seat: Seat;
  /** The seats still in the game, in turn order. */
  readonly seats: readonly Seat[];
  readonly memory: Memory;
  readonly slots: Slots;
}

export interface Placement {
  readonly square: Square;
  readonly flips: readonly Square[];
}

/** A board before the first move, and who is to make that move. */
export interface StartingPoint {
  readonly board: Position;
  readonly seat: Seat;
}

export type Score = Readonly<Record<Seat, number>>;

export interface Slots extends KernelSlots {
  readonly seats: readonly Seat[];
  readonly size: Size;
  readonly holes: Many<readonly Square[]>;
  readonly layout: (size: Size) => readonly SquareCell[];
  readonly layoutChanges: readonly SquareCell[];
  readonly extraDiscs: Many<(size: Size) => readonly SquareCell[]>;
  /** `firstSeat` is null unless a module chose one. */
  readonly draw: ((laidOut: Turn, firstSeat: Seat | null, chance: Chance) => StartingPoint) | null;
  readonly neighbour: Neighbour;
  readonly directions: readonly Direction[];
  readonly fixed: Many<readonly Square[]>;
  readonly opening: ((turn: Turn) => readonly Square[] | null) | null;
  readonly flipless: ((turn: Turn, square: Square, canCapture: boolean) => boolean) | null;
  readonly forbids: Many<(before: Turn, placement: Placement) => boolean>;
  readonly remembers: Many<(after: Turn, placement: Placement) => readonly EventOf<'ModuleStateSet'>[]>;
  readonly wins: Many<(after: Turn, placement: Placement) => boolean>;
  readonly stuck: 'pass' | 'auto-pass' | 'end';
  readonly count: (turn: Turn) => number;
  readonly empties: (counts: Score, empties: number) => Score;
  readonly bonus: (turn: Turn) => number;
  readonly rank: (a: number, b: number) => number;
}

export const slots: SlotDeclarations<Slots> = {
  ...kernelSlots,
  seats: one('The colours that play, in turn order.', ['black', 'white']),
  size: one('The number of rows and columns.', { rows: 8, columns: 8 }),
  holes: many('Squares that are no part of the board.'),
  layout: one('What stands on the board at the start.', crosswise),
  layoutChanges: one('Squares that start with another disc than the layout gives them, or with none.', []),
  extraDiscs: many('Discs that are added to the layout.'),
  draw: one('Changes the laid-out board by chance, and says who is to move on it.', null),
  neighbour: one('The square one step on along a line, or null at the end of the board.', flatNeighbour),
  directions: one('The directions in which lines run.', ALL_DIRECTIONS),
  fixed: many('Squares whose discs count in a line but never turn.'),
  opening: one('While it gives squares, they are the only moves, and turn nothing.', null),
  flipless: one('Whether a disc may go on an empty square where it turns nothing.', null),
  forbids: many('Whether a placement that is otherwise legal is ruled out.'),
  remembers: many('What a module stores after a placement.'),
  wins: many('Whether a placement wins at once.'),
  stuck: one('What happens to a seat with no move: it passes, is passed for, or the game ends.', 'pass'),
  count: one('What the board is worth to a seat.', ({ board, seat }) => board.count(discOf(seat))),
  empties: one('The counts once the empty squares have been given out.', (counts) => counts),
  bonus: one('Points added to a seat at the end.', () => 0),
  rank: one('Orders two scores, the better first.', (a, b) => b - a),
};

import { kernelSlots, many, one } from '@outflank/rules';
import type { Chance, EventOf, KernelSlots, Many, Memory, Seat, SlotDeclarations } from '@outflank/rules';
import { discOf, type Cell } from './board/cell';
import { ALL_DIRECTIONS, flatNeighbour, type Direction, type Neighbour } from './board/geometry';
import { crosswise, type SquareCell } from './board/layouts';
import type { Position } from './board/position';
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

/** Where a disc goes, and the discs that it turns. */
export interface Placement {
  readonly square: Square;
  readonly flips: readonly Square[];
}

/** A board before the first move, and who is to make that move. */
export interface StartingPoint {
  readonly board: Position;
  readonly seat: Seat;
}

/** A play or a pass, or the start, as the rules that follow from it are given it. */
export interface Ply {
  /** `place`, `pass`, `start` or an action's verb. */
  readonly action: string;
  /** The mover's view before it. */
  readonly before: Turn;
  /** The square of a placement, or those that an action names. */
  readonly squares: readonly Square[];
  readonly flips: readonly Square[];
}

/** What a rule asks the game to do: put things on squares, name the next seat, or remember a value. */
export type Effect = { readonly set: readonly SquareCell[] } | { readonly next: Seat } | EventOf<'ModuleStateSet'>;

/** A move other than a placement, written as its verb and up to two squares. */
export interface Action {
  readonly verb: string;
  /** The squares of each way in which the seat may take it: `[[]]` for one that names none, and `[]` if it may not. */
  choices(turn: Turn): readonly (readonly Square[])[];
  effects(turn: Turn, ply: Ply, chance: Chance): readonly Effect[];
  /** For a player who tries it otherwise. */
  readonly message?: string | undefined;
}

export const MOMENTS = ['start', 'placement', 'action', 'pass', 'move', 'turn'] as const;

/** Effects that follow by themselves. */
export interface Trigger {
  /** A `move` is a placement or an action. `turn` is the end of a turn, by a pass too. */
  readonly after: (typeof MOMENTS)[number];
  /** The most rounds that it runs for. It stops after a round that changes nothing. By default, 1. */
  readonly repeat?: number | undefined;
  /**
   * `wave` is at first the discs that the move flipped or the squares that it set, and then those that the last round
   * changed and that were in no earlier wave.
   */
  effects(turn: Turn, ply: Ply, chance: Chance, wave: readonly Square[]): readonly Effect[];
}

/** Keeps, of the legal placements, those with the highest rank. */
export interface Preference {
  rank(before: Turn, placement: Placement): number;
  readonly message: string;
}

export const ENDING_RESULTS = ['win', 'lose', 'draw', 'score'] as const;

/** A sudden end that holds after a ply. */
export interface Ending {
  /** `score` ends the game as if play had run out. */
  readonly result: (typeof ENDING_RESULTS)[number];
  /** Who wins or loses. By default, the mover. */
  readonly seat?: Seat;
  /** Stored with the result, to tell a module's endings apart. */
  readonly part?: string;
  /** Why a seat loses, which it is told if the others play on. */
  readonly message?: string;
}

/** What the game can remember of earlier plies. It remembers only what a module asks for. */
export interface History {
  /** The name of the square on which any seat last placed a disc. */
  readonly lastSquare: string | null;
  /** The names of the discs that the latest placement turned. */
  readonly lastFlipped: readonly string[];
  /** The `action` of the latest ply. */
  readonly lastAction: string;
  /** How many of the latest plies in a row were passes. */
  readonly passes: number;
  /** How many turns all seats have finished. */
  readonly turns: number;
  /** How many plies the seat has made in its unfinished turn. */
  readonly turnMoves: number;
}

/** Points by seat. */
export type Score = Readonly<Record<Seat, number>>;

/** What the modules of a game have put in its slots. One that takes many modules holds a list. */
export interface Slots extends KernelSlots {
  readonly seats: readonly Seat[];
  readonly size: Size;
  readonly hexagon: number | null;
  readonly holes: Many<readonly Square[]>;
  readonly layout: (size: Size) => readonly SquareCell[];
  readonly usualLayout: (size: Size) => readonly SquareCell[];
  readonly layoutChanges: readonly SquareCell[];
  readonly extraDiscs: Many<(size: Size) => readonly SquareCell[]>;
  /** `firstSeat` is null unless a module chose one. */
  readonly draw: ((laidOut: Turn, firstSeat: Seat | null, chance: Chance) => StartingPoint) | null;
  readonly neighbour: Neighbour;
  readonly directions: readonly Direction[];
  readonly fixed: Many<readonly Square[]>;
  readonly opening: ((turn: Turn) => readonly Square[] | null) | null;
  readonly flipless: ((turn: Turn, square: Square, canCapture: boolean) => boolean) | null;
  readonly permits: Many<(turn: Turn, square: Square) => boolean>;
  readonly forbids: Many<(before: Turn, placement: Placement) => boolean | string>;
  readonly prefers: Many<readonly Preference[]>;
  readonly mayPass: Many<(turn: Turn) => boolean>;
  readonly actions: Many<readonly Action[]>;
  readonly flips: Many<(before: Turn, square: Square, lines: readonly (readonly Square[])[]) => readonly Square[]>;
  readonly flipTo: ((before: Turn, placement: Placement, disc: Square) => Cell) | null;
  readonly triggers: Many<readonly Trigger[]>;
  readonly history: Many<readonly (keyof History)[]>;
  readonly remembers: Many<(after: Turn, placement: Placement) => readonly EventOf<'ModuleStateSet'>[]>;
  readonly wins: Many<(after: Turn, placement: Placement) => boolean>;
  readonly endings: Many<(after: Turn, ply: Ply) => readonly Ending[]>;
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
  hexagon: one('The side of a board that is a hexagon. `size` and `directions` follow it.', null),
  holes: many('Squares that are no part of the board.'),
  layout: one('What stands on the board at the start.', crosswise),
  usualLayout: one('The layout, unless a module fills `layout`.', crosswise),
  layoutChanges: one('Squares that start with another disc than the layout gives them, or with none.', []),
  extraDiscs: many('Discs that are added to the layout.'),
  draw: one('Changes the laid-out board by chance, and says who is to move on it.', null),
  neighbour: one('The square one step on along a line, or null at the end of the board.', flatNeighbour),
  directions: one('The directions in which lines run.', ALL_DIRECTIONS),
  fixed: many('Squares whose discs count in a line but never turn.'),
  opening: one('While it gives squares, they are the only moves, and turn nothing.', null),
  flipless: one('Whether a disc may go on an empty square where it turns nothing.', null),
  permits: many('Whether a disc may go on an empty square though it turns nothing. One module is enough.'),
  forbids: many('Whether a placement that is otherwise legal is ruled out. Text rules it out with that message.'),
  prefers: many('Ways to rank the legal placements, of which only the best stay legal.'),
  mayPass: many('Whether a seat that has a move may pass.'),
  actions: many('Moves other than placements.'),
  flips: many('Which discs of the outflanked lines turn. A disc turns only if every module names it.'),
  flipTo: one("What a disc that turns becomes, instead of the mover's.", null),
  triggers: many('Effects that follow the start, a move, a pass or a turn.'),
  history: many('What the game is to remember of earlier plies, for `historyOf`.'),
  remembers: many('What a module stores after a placement.'),
  wins: many('Whether a placement wins at once.'),
  endings: many('The wins, losses and other endings that hold once the effects of a ply have run.'),
  stuck: one('What happens to a seat with no move: it passes, is passed for, or the game ends.', 'pass'),
  count: one('What the board is worth to a seat.', ({ board, seat }) => board.count(discOf(seat))),
  empties: one('The counts once the empty squares have been given out.', (counts) => counts),
  bonus: one('Points added to a seat at the end.', () => 0),
  rank: one('Orders two scores, the better first.', (a, b) => b - a),
};

/** The slots that say which squares a board has. */
export const SIZE_SLOTS = ['size', 'hexagon'] as const;

/** The slots through which a module changes squares. */
export const EFFECT_SLOTS = ['actions', 'flipTo', 'triggers'] as const;

/** Whether any rule can change squares other than by placing and turning. */
export const hasEffects = ({ actions, flipTo, triggers }: Slots): boolean =>
  triggers.length > 0 || actions.length > 0 || flipTo !== null;

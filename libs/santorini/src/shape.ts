import { modulesOf, type Seat } from '@outflank/rules';
import type { Board } from './board/board';
import type { Move, MoveOperation } from './move';
import type { Slots } from './slots';
import type { Stage } from './stage';
import type { Turn } from './turn/effect';
import type { CardText } from './written-card';

/** A game's board, cards and progress through the turn. */
export interface Position {
  readonly board: Board;
  readonly stage: Stage;
  /** The name of each seat's card. */
  readonly cards: Readonly<Record<Seat, string | null>>;
  /** Once a card has changed who has which power: the cards whose powers each seat has. See `powersOf`. */
  readonly uses?: Readonly<Record<Seat, readonly string[]>> | undefined;
  /** What the players see of each written card, by its key, if the rules have any. */
  readonly texts?: Readonly<Record<string, CardText>> | undefined;
  /** The seat with the first turn. */
  readonly starter: Seat;
  /** The turn so far, of the seat that is or was last on turn. */
  readonly soFar: Turn;
}

/** The game's types, as in `Played<Santorini>`. */
export interface Santorini {
  position: Position;
  move: Move;
  slots: Slots;
  moveOperations: Record<MoveOperation, Move>;
}

export const SANTORINI = 'santorini';

/** Defines a Santorini module other than a card. For a card, use `god`. */
export const santoriniModule = modulesOf<Santorini>(SANTORINI);

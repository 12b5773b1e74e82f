import { modulesOf, type Attempt, type Played, type Seat, type Situation, type StateAfter } from '@outflank/rules';
import type { ActionMove, Move } from './action-move';
import type { Position } from './board/position';
import type { Square } from './board/square';
import type { Slots, Turn } from './slots';

/** The game's types, as in `Played<Reversi>`. */
export interface Reversi {
  position: { readonly board: Position; readonly placed: number };
  move: Move;
  slots: Slots;
  moveOperations: { Play: Square; Action: ActionMove };
}

/** The contexts of Play's clauses, before and after a placement. */
export type Placing = Attempt<Reversi, Square>;
export type Placed = Played<Reversi, Square>;

export const REVERSI = 'reversi';

/** The id of the module that holds a rule written as data. */
export const RULE = 'rule';

export const isDataRule = (key: string): boolean => key === RULE || key.startsWith(`${RULE}:`);

/** Defines a Reversi module. */
export const reversiModule = modulesOf<Reversi>(REVERSI);

/** One seat's view of the game, before a command (the clause's context) or after it (its `after`). */
export function turnOf({ position, seats, memory, slots }: Situation<Reversi> | StateAfter<Reversi>, seat: Seat): Turn {
  return { board: position.board, placed: position.placed, seat, seats, memory, slots };
}

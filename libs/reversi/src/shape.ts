import { modulesOf, type Seat, type Situation, type StateAfter } from '@outflank/rules';
import type { Position } from './board/position';
import type { Square } from './board/square';
import type { Slots, Turn } from './slots';

export interface Reversi {
  position: { readonly board: Position; readonly placed: number };
  move: Square;
  slots: Slots;
  moveOperations: object;
}

export const REVERSI = 'reversi';

/** Defines a Reversi module. */
export const reversiModule = modulesOf<Reversi>(REVERSI);

/** One seat's view of the game, before a command (the clause's context) or after it (its `after`). */
export function turnOf({ position, seats, memory, slots }: Situation<Reversi> | StateAfter<Reversi>, seat: Seat): Turn {
  return { board: position.board, placed: position.placed, seat, seats, memory, slots };
}

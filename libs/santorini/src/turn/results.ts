import type { Result, Seat } from '@outflank/rules';
import type { Board } from '../board/board';
import type { Ending } from '../written-card';
import type { Turn } from './effect';

/** A written card can undo building, or keep from it, so a game under one is drawn after this many plies. */
export const PLY_LIMIT = 1000;

export function winBy(board: Board, seat: Seat, reason = 'win-condition'): Result {
  return { outcome: 'win', reason, winners: board.teamOf(seat), score: null };
}

export const drawBy = (reason: string): Result => ({ outcome: 'draw', reason, winners: [], score: null });

export type CardEnding = Ending & { readonly module: string };

/** One of three has lost by a card's ending, and the other two play on. */
export interface Elimination {
  readonly loss: CardEnding;
}

/** What cuts a turn short. */
export type Verdict = Result | Elimination;

/** A win comes first, the mover's side's before another. Then come losses, and then a draw. `seats` are those still in. */
export function verdictOf(
  all: readonly CardEnding[],
  { board, seat: mover }: Turn,
  seats: readonly Seat[],
): Verdict | null {
  if (all.length === 0) return null;
  const found = all.filter(({ seat }) => seats.includes(seat));
  const having = (wanted: Ending['result']) => found.filter(({ result }) => result === wanted);
  const [wins, losses] = [having('win'), having('lose')];
  const ending = wins.find(({ seat }) => !board.areEnemies(seat, mover)) ?? wins[0] ?? losses[0] ?? found[0];
  if (!ending) return null;
  const { result, seat, module, part } = ending;
  if (result === 'win') return { ...winBy(board, seat), module, part };
  if (result === 'draw') return { ...drawBy('draw-condition'), module, part };
  const [first, ...others] = seats.filter((each) => losses.every((loss) => board.areEnemies(loss.seat, each)));
  if (first === undefined) return { ...drawBy('loss-condition'), module, part };
  if (others.some((other) => board.areEnemies(first, other))) return { loss: ending };
  return { ...winBy(board, first, 'loss-condition'), module, part };
}

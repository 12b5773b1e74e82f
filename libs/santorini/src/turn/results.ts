import type { Result, Seat } from '@outflank/rules';
import type { Board } from '../board/board';
import { otherSeat } from '../seats';
import type { Ending } from '../written-card';
import type { Turn } from './effect';

/** A written card can undo building, or keep from it, so a game under one is drawn after this many plies. */
export const PLY_LIMIT = 1000;

export function winBy(board: Board, seat: Seat, reason = 'win-condition'): Result {
  return { outcome: 'win', reason, winners: board.teamOf(seat), score: null };
}

export const drawBy = (reason: string): Result => ({ outcome: 'draw', reason, winners: [], score: null });

/** A win comes first, the mover's before the other seat's. Then come losses, and then a draw. */
export function resultOfEndings(
  found: readonly (Ending & { readonly module: string })[],
  { board, seat: mover }: Turn,
): Result | null {
  if (found.length === 0) return null;
  const having = (wanted: Ending['result']) => found.filter(({ result }) => result === wanted);
  const [wins, losses] = [having('win'), having('lose')];
  const ending = wins.find(({ seat }) => seat === mover) ?? wins[0] ?? losses[0] ?? found[0];
  if (!ending) return null;
  const { result, seat, module, part } = ending;
  if (result === 'win') return { ...winBy(board, seat), module, part };
  if (result === 'draw') return { ...drawBy('draw-condition'), module, part };
  const bothLose = losses.some((loss) => loss.seat !== seat);
  return { ...(bothLose ? drawBy('loss-condition') : winBy(board, otherSeat(seat), 'loss-condition')), module, part };
}

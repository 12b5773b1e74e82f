import { teamOf } from '@outflank/rules';
import { discOf, EMPTY, HOLE } from './board/cell';
import type { Square } from './board/square';
import type { Turn } from './slots';

/** The squares of the discs that are neither the seat's nor a partner's. */
export function opposingDiscs({ board, seat, slots }: Turn): Square[] {
  const mine = discOf(seat);
  const partners = slots.teams ? teamOf(slots.teams, seat).map(discOf).join('') : '';
  return board.squares.filter((_, index) => {
    const cell = board.cells.charAt(index);
    return cell !== mine && cell !== EMPTY && cell !== HOLE && !partners.includes(cell);
  });
}

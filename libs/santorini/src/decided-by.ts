import { capitalised, type FinishedGame } from '@outflank/rules';
import { TOP } from './board/board';
import { nameOf } from './board/space';
import { cardsInPlay } from './flow/state';
import type { Santorini } from './shape';

/** The last turn stays in the position, and a seat can win only by a climb or by its own card. */
export function decidedBy({ position, seats, memory, slots, result }: FinishedGame<Santorini>): string[] | string {
  const { board, soFar } = position;
  const [winner = ''] = result.winners;
  if (result.reason === 'no-moves') {
    const stuck = seats.filter((seat) => seat !== winner).map(capitalised);
    return `${stuck.join(' and ')} had no way to move and then build.`;
  }
  const card = cardsInPlay({ ...position, seats, memory, slots }).find(({ seat }) => seat === winner);
  const { step } = soFar;
  const hasClimbed = soFar.seat === winner && step && step.rise > 0 && board.heightOf(step.to) === TOP;
  if (hasClimbed && !card?.power.winsOutright?.(board))
    return `${capitalised(winner)} stepped up to level ${TOP}, on ${nameOf(step.to)}.`;
  return card ? [card.self.key] : [];
}

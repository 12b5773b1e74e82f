import { capitalised, type FinishedGame } from '@outflank/rules';
import { TOP } from './board/board';
import { nameOf } from './board/space';
import type { Santorini } from './shape';
import { PLY_LIMIT } from './turn/results';

/** The events tell how a game ended, with no module: a card in code wins only for its holder. */
export function decidedBy({ position, seats, result, lastPly }: FinishedGame<Santorini>): string[] | string {
  const { board, soFar, cards } = position;
  const [winner = ''] = result.winners;
  if (result.module !== undefined) return [result.module];
  if (result.reason === 'ply-limit') return `Nobody had won after ${PLY_LIMIT.toLocaleString('en')} plies.`;
  if (result.reason === 'no-moves') {
    const stuck = seats.filter((seat) => seat !== winner).map(capitalised);
    return `${stuck.join(' and ')} had no way to move and then build.`;
  }
  // A build after the step shows that the step did not win.
  const step = soFar.seat === winner && !lastPly?.type.endsWith('Built') ? soFar.step : null;
  if (step && step.rise > 0 && board.heightOf(step.to) === TOP)
    return `${capitalised(winner)} stepped up to level ${TOP}, on ${nameOf(step.to)}.`;
  const card = cards[winner];
  return card ? [card] : [];
}

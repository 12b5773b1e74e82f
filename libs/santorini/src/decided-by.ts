import { capitalised, seatsAfter, type FinishedGame, type Seat } from '@outflank/rules';
import { TOP } from './board/board';
import { nameOf } from './board/space';
import type { Santorini } from './shape';
import { PLY_LIMIT } from './turn/results';
import { lastPowerOf } from './uses';

/** Of a team, only the seat whose turn it was. */
function stuckSeats({ position: { board, soFar, starter }, seats, result, lastPly }: FinishedGame<Santorini>): Seat[] {
  if (board.players < 4) return seats.filter((seat) => !result.winners.includes(seat));
  const hasPlayed = lastPly !== null && !['WorkerPlaced', 'CardChosen'].includes(lastPly.type);
  return hasPlayed ? seatsAfter(seats, soFar.seat).slice(0, 1) : [starter];
}

/** The events tell how a game ended, with no module: a card in code wins only for its holder. */
export function decidedBy(finished: FinishedGame<Santorini>): string[] | string {
  const { position, result, lastPly } = finished;
  const { board, soFar } = position;
  const winner = result.winners.find((seat) => seat === soFar.seat) ?? result.winners[0] ?? '';
  if (result.module !== undefined) return [result.module];
  if (result.reason === 'ply-limit') return `Nobody had won after ${PLY_LIMIT.toLocaleString('en')} plies.`;
  if (result.reason === 'no-moves')
    return `${stuckSeats(finished).map(capitalised).join(' and ')} had no way to move and then build.`;
  // A build after the step shows that the step did not win.
  const step = soFar.seat === winner && !lastPly?.type.endsWith('Built') ? soFar.step : null;
  if (step && step.rise > 0 && board.heightOf(step.to) === TOP)
    return `${capitalised(winner)} stepped up to level ${TOP}, on ${nameOf(step.to)}.`;
  const card = lastPowerOf(position, winner);
  return card ? [card] : [];
}

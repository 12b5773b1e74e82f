import type { Situation } from '@outflank/rules';
import { legalActions, legalMoves } from '../moves';
import { turnOf, type Reversi } from '../shape';

/** Ends the explanation of a refused move. Each action is shown by its first choice. */
export function legalMovesAdvice(attempt: Situation<Reversi>): string {
  const turn = turnOf(attempt, attempt.turn);
  const [placements, actions] = [legalMoves(turn), legalActions(turn)];
  const firsts = actions.filter(({ verb }, index) => actions[index - 1]?.verb !== verb);
  const shown = [...placements.slice(0, 20), ...firsts].map(({ name }) => name);
  if (shown.length === 0) return 'You have no legal move, so pass.';
  return `You can play ${shown.join(', ')}${shown.length < placements.length + actions.length ? ' and more' : ''}.`;
}

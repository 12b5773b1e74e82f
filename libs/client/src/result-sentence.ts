import { resultClause } from './result-words';
import type { GameState } from './types';

type Ended = Pick<GameState, 'result' | 'seats' | 'teams' | 'clock' | 'voided'>;

/** The whole result in a line of text: `Game over: Black wins, 34 to 30.` Null until the game has ended. */
export function resultSentence({ result, seats, teams, clock, voided }: Ended): string | null {
  if (!result) return null;
  // An admin's Void gives the same reason.
  const cause = result.reason === 'aborted' && clock?.firstMoveMs && !voided ? ', as a first move never came' : '';
  return `Game over: ${resultClause(result, Object.keys(seats), teams)}${cause}.${voided ? ' It does not count.' : ''}`;
}

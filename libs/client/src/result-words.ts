import type { GameState } from './types';

type Result = NonNullable<GameState['result']>;
type Verdict = Pick<Result, 'outcome' | 'winners'>;

/** An empty text is a reason that goes without saying. */
const REASONS = new Map([
  ['resigned', 'by resignation'],
  ['timeout', 'on time'],
  ['claimed', 'by forfeit'],
  ['awarded', "by an admin's decision"],
  ['agreed', 'by agreement'],
  ['recorded', 'as recorded'],
  ['no-moves', ''],
  ['win-condition', ''],
]);
/** The reasons for no result that need more than their own word. */
const NO_RESULT = new Map([
  ['expired', { headline: 'Expired before it started', clause: 'it expired before it started' }],
  ['rules-failed', { headline: 'No result: the rules failed', clause: 'its rules failed, so it has no result' }],
]);
/** The score is shown only where it decided the game. */
const DECIDED_BY_SCORE = ['no-moves', 'recorded'];

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `Black wins` or `Draw`. */
export const describeOutcome = ({ outcome, winners }: Verdict): string =>
  outcome === 'win' ? `${winners.map(capitalised).join(' and ')} wins` : 'Draw';

/** The winners' scores come first, and then the others in the order of `seats`. */
function scoresOf({ reason, winners, score }: Result, seats: readonly string[]): (number | undefined)[] {
  if (!score || !DECIDED_BY_SCORE.includes(reason)) return [];
  return [...winners, ...seats.filter((seat) => !winners.includes(seat))].map((seat) => score[seat]);
}

/** To stand alone, as on the pages: `Black wins 34–30`, `White wins on time` or `Abandoned`. */
export function resultHeadline(result: Result, seats: readonly string[]): string {
  if (result.outcome === 'void') return NO_RESULT.get(result.reason)?.headline ?? capitalised(result.reason);
  const parts = [describeOutcome(result), scoresOf(result, seats).join('–'), REASONS.get(result.reason)];
  return parts.filter(Boolean).join(' ');
}

/** To end a sentence, as in the terminal: `Black wins, 34 to 30`, `a draw by agreement` or `it was abandoned`. */
export function resultClause(result: Result, seats: readonly string[]): string {
  const { outcome, reason } = result;
  if (outcome === 'void') return NO_RESULT.get(reason)?.clause ?? `it was ${reason}`;
  const parts = [outcome === 'draw' ? 'a draw' : describeOutcome(result), REASONS.get(reason) ?? `(${reason})`];
  return [parts.filter(Boolean).join(' '), scoresOf(result, seats).join(' to ')].filter(Boolean).join(', ');
}

/** With the seats and the reason as the log has them: `a win for black (resigned)`. */
export function resultAsStored({
  outcome,
  winners,
  reason,
}: Pick<Result, 'outcome' | 'reason'> & { readonly winners: readonly string[] }): string {
  return `${outcome === 'win' ? `a win for ${winners.join(' and ')}` : outcome} (${reason})`;
}

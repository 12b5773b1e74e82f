import type { GameState } from './types';

type Result = NonNullable<GameState['result']>;
type Verdict = Pick<Result, 'outcome' | 'winners'>;

interface ScoreWords {
  readonly how?: string;
  readonly scores?: string;
}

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
  ['loss-condition', ''],
  ['draw-condition', 'by a rule'],
  ['end-condition', ''],
  ['ply-limit', 'at the move limit'],
]);
/** The reasons for no result that need more than their own word. */
const NO_RESULT = new Map([
  ['expired', { headline: 'Expired before it started', clause: 'it expired before it started' }],
  ['rules-failed', { headline: 'No result: the rules failed', clause: 'its rules failed, so it has no result' }],
]);
const EXITS = new Map([
  ['resigned', 'resigned'],
  ['timeout', 'ran out of time'],
  ['claimed', 'stayed away'],
  ['loss-condition', 'lost by a rule'],
]);
/** The score is shown only where it decided the game. */
const DECIDED_BY_SCORE = ['no-moves', 'end-condition', 'ply-limit', 'recorded'];

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `Black wins` or `Draw`. */
export const describeOutcome = ({ outcome, winners }: Verdict): string =>
  outcome === 'win' ? `${winners.map(capitalised).join(' and ')} wins` : 'Draw';

/** Between two seats, the winner's score comes first. Among more, only the winner's is given. */
function scoreWords({ reason, winners, score }: Result, seats: readonly string[], between: string): ScoreWords {
  if (!score || !DECIDED_BY_SCORE.includes(reason)) return {};
  const [first = 0, ...others] = [...winners, ...seats.filter((seat) => !winners.includes(seat))].map(
    (seat) => score[seat] ?? 0,
  );
  if (seats.length > 2) return winners.length > 0 ? { how: `with ${first}` } : {};
  const isLower = winners.length > 0 && reason !== 'recorded' && others.some((other) => first < other);
  const scores = [first, ...others];
  // A dash beside a minus sign cannot be read.
  return {
    how: isLower ? 'with the lower score' : '',
    scores: scores.join(Math.min(...scores) < 0 ? ' to ' : between),
  };
}

/** To stand alone, as on the pages: `Black wins 34–30`, `White wins on time` or `Abandoned`. */
export function resultHeadline(result: Result, seats: readonly string[]): string {
  if (result.outcome === 'void') return NO_RESULT.get(result.reason)?.headline ?? capitalised(result.reason);
  const { how, scores } = scoreWords(result, seats, '–');
  const parts = [describeOutcome(result), [how, scores].filter(Boolean).join(', '), REASONS.get(result.reason)];
  return parts.filter(Boolean).join(' ');
}

/** To end a sentence, as in the terminal: `Black wins, 34 to 30`, `a draw by agreement` or `it was abandoned`. */
export function resultClause(result: Result, seats: readonly string[]): string {
  const { outcome, reason } = result;
  if (outcome === 'void') return NO_RESULT.get(reason)?.clause ?? `it was ${reason}`;
  const { how, scores } = scoreWords(result, seats, ' to ');
  const parts = [outcome === 'draw' ? 'a draw' : describeOutcome(result), how, REASONS.get(reason) ?? `(${reason})`];
  return [parts.filter(Boolean).join(' '), scores].filter(Boolean).join(', ');
}

/** How a seat went out of the game, to follow its name: `resigned`. */
export const describeExit = (reason: string): string => EXITS.get(reason) ?? 'is out';

/** `1st` for 1. No game has more than 20 seats. */
export const ordinal = (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

/** The sentences that follow a headline: what decided the result, and the places of three or more seats. */
export function resultDetails({ result, out }: Pick<GameState, 'result' | 'out'>): string[] {
  const { cause, places = {}, score } = result ?? {};
  const standings = Object.entries(places)
    .sort(([, first], [, second]) => first - second)
    .map(([seat, place]) => {
      const exit = out[seat];
      return `${ordinal(place)} ${capitalised(seat)} (${exit ? describeExit(exit) : (score?.[seat] ?? 0)})`;
    });
  return [cause?.text ?? '', standings.length > 0 ? `${standings.join(', ')}.` : ''].filter(Boolean);
}

/** With the seats and the reason as the log has them: `a win for black (resigned)`. */
export function resultAsStored({
  outcome,
  winners,
  reason,
}: Pick<Result, 'outcome' | 'reason'> & { readonly winners: readonly string[] }): string {
  return `${outcome === 'win' ? `a win for ${winners.join(' and ')}` : outcome} (${reason})`;
}

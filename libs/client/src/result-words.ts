import type { GameState } from './types';

type Result = NonNullable<GameState['result']>;
type Verdict = Pick<Result, 'outcome' | 'winners' | 'places'>;
type Seats = readonly string[];
type Teams = readonly Seats[] | undefined;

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
  ['called-off', { headline: 'Called off', clause: 'it was called off, so it has no result' }],
  ['rules-failed', { headline: 'No result: the rules failed', clause: 'its rules failed, so it has no result' }],
]);
const EXITS = new Map([
  ['resigned', 'resigned'],
  ['timeout', 'ran out of time'],
  ['claimed', 'stayed away'],
  ['no-moves', 'could not move'],
  ['loss-condition', 'lost by a rule'],
  ['partner-out', 'went out with a partner'],
]);
/** The score is shown only where it decided the game. */
const DECIDED_BY_SCORE = ['no-moves', 'end-condition', 'ply-limit', 'recorded'];

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `Black`, `Black and Red` or `Black, Red and Green`. */
export function describeSeats(seats: Seats): string {
  const names = seats.map(capitalised);
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
}

/** The seats that share first place in a draw, if they leave others behind. */
function tiedForFirst({ outcome, places = {} }: Omit<Verdict, 'winners'>): Seats {
  const first = Object.keys(places).filter((seat) => places[seat] === 1);
  return outcome === 'draw' && first.length < Object.keys(places).length ? first : [];
}

/** `Black wins`, `Black and Red win`, `White and Green tie for first` or `Draw`. */
export function describeOutcome(verdict: Verdict): string {
  const { outcome, winners } = verdict;
  if (outcome === 'win') return `${describeSeats(winners)} ${winners.length > 1 ? 'win' : 'wins'}`;
  const tied = tiedForFirst(verdict);
  return tied.length > 0 ? `${describeSeats(tied)} tie for first` : 'Draw';
}

const sidesOf = (seats: Seats, teams: Teams): readonly Seats[] => teams ?? seats.map((seat) => [seat]);

/** The sum of the scores of a seat and its partners. */
export const scoreOfSide = (score: Readonly<Record<string, number>>, side: Seats): number =>
  Number(side.reduce((sum, seat) => sum + (score[seat] ?? 0), 0).toFixed(6));

/** Between two sides, the winner's score comes first. Among more, only the best is given. */
function scoreWords(result: Result, sides: readonly Seats[], between: string): ScoreWords {
  const { reason, winners, score } = result;
  if (!score || !DECIDED_BY_SCORE.includes(reason)) return {};
  if (sides.length > 2) {
    const [tied] = tiedForFirst(result);
    const best = sides.find((side) => tied !== undefined && side.includes(tied)) ?? winners;
    return best.length > 0 ? { how: `with ${scoreOfSide(score, best)}` } : {};
  }
  const hasWon = (side: Seats): number => Number(side.some((seat) => winners.includes(seat)));
  const [first = 0, ...others] = sides
    .toSorted((a, b) => hasWon(b) - hasWon(a))
    .map((side) => scoreOfSide(score, side));
  const isLower = winners.length > 0 && reason !== 'recorded' && others.some((other) => first < other);
  const scores = [first, ...others];
  // A dash beside a minus sign cannot be read.
  return {
    how: isLower ? 'with the lower score' : '',
    scores: scores.join(Math.min(...scores) < 0 ? ' to ' : between),
  };
}

/** To stand alone, as on the pages: `Black wins 34–30`, `White wins on time` or `Abandoned`. */
export function resultHeadline(result: Result, seats: Seats, teams?: Teams): string {
  if (result.outcome === 'void') return NO_RESULT.get(result.reason)?.headline ?? capitalised(result.reason);
  const { how, scores } = scoreWords(result, sidesOf(seats, teams), '–');
  const parts = [describeOutcome(result), [how, scores].filter(Boolean).join(', '), REASONS.get(result.reason)];
  return parts.filter(Boolean).join(' ');
}

/** To end a sentence, as in the terminal: `Black wins, 34 to 30`, `a draw by agreement` or `it was abandoned`. */
export function resultClause(result: Result, seats: Seats, teams?: Teams): string {
  const { outcome, reason } = result;
  if (outcome === 'void') return NO_RESULT.get(reason)?.clause ?? `it was ${reason}`;
  const { how, scores } = scoreWords(result, sidesOf(seats, teams), ' to ');
  const isLevel = outcome === 'draw' && tiedForFirst(result).length === 0;
  const parts = [isLevel ? 'a draw' : describeOutcome(result), how, REASONS.get(reason) ?? `(${reason})`];
  return [parts.filter(Boolean).join(' '), scores].filter(Boolean).join(', ');
}

/** How a seat went out of the game, to follow its name: `resigned`. */
export const describeExit = (reason: string): string => EXITS.get(reason) ?? 'is out';

/** `1st` for 1. */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${isTeen ? 'th' : (['st', 'nd', 'rd'][(place % 10) - 1] ?? 'th')}`;
}

type Ended = Pick<GameState, 'result' | 'out' | 'teams'>;

/** Empty where the headline tells of every side: among two, and where neither a score nor an exit parts the rest. */
function describePlaces({ result, out, teams }: Ended): string {
  if (!result) return '';
  const { places = {}, reason } = result;
  const score = DECIDED_BY_SCORE.includes(reason) ? result.score : null;
  const sides = sidesOf(Object.keys(places), teams);
  if (result.outcome === 'void' || sides.length < 3 || (!score && Object.keys(out).length === 0)) return '';
  const placeOf = ([seat = '']: Seats): number => places[seat] ?? 0;
  const standings = sides
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((side) => {
      const exit = Object.entries(out).find(([seat]) => side.includes(seat))?.[1];
      const note = exit ? describeExit(exit) : score && scoreOfSide(score, side);
      return `${ordinal(placeOf(side))} ${describeSeats(side)}${note === null ? '' : ` (${note})`}`;
    });
  return `${standings.join(', ')}.`;
}

/** The sentences that follow a headline: what decided the result, and the places of three or more sides. */
export const resultDetails = (state: Ended): string[] =>
  [state.result?.cause?.text ?? '', describePlaces(state)].filter(Boolean);

/** With the seats and the reason as the log has them: `a win for black (resigned)`. */
export function resultAsStored(
  result: Omit<Verdict, 'winners'> & Pick<Result, 'reason'> & { readonly winners: Seats },
): string {
  const { outcome, winners, reason } = result;
  if (outcome === 'win') return `a win for ${winners.join(' and ')} (${reason})`;
  const tied = tiedForFirst(result);
  if (tied.length > 0) return `a tie for first between ${tied.join(' and ')} (${reason})`;
  return `${outcome === 'draw' ? 'a draw' : `a ${outcome} game`} (${reason})`;
}

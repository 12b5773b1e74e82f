import { quote, teamOf, type Result, type Seat, type Situation } from '@outflank/rules';
import type { BoardGame, BoardGameSpec, Verdict } from './spec';

type Score = Readonly<Record<Seat, number>>;

export function scoreOf(spec: BoardGameSpec, situation: Situation<BoardGame>): Score | null {
  if (!spec.score) return null;
  return Object.fromEntries(situation.slots.seats.map((seat) => [seat, spec.score?.(situation, seat) ?? 0]));
}

function byScore(score: Score, reason: string, { seats, slots }: Situation<BoardGame>): Result {
  const unscored = slots.seats.find((seat) => !Number.isFinite(score[seat]));
  if (unscored !== undefined) throw new RangeError(`The result's score has no number for ${quote(unscored)}.`);
  const pointsOf = (seat: Seat): number => teamOf(slots.teams, seat).reduce((sum, each) => sum + (score[each] ?? 0), 0);
  const best = Math.max(...seats.map(pointsOf));
  const leaders = seats.filter((seat) => pointsOf(seat) === best);
  const won = leaders.every((seat) => teamOf(slots.teams, seat).includes(leaders[0] ?? ''));
  return { outcome: won ? 'win' : 'draw', reason, winners: won ? leaders : [], score };
}

export function resultOf(spec: BoardGameSpec, verdict: Verdict, situation: Situation<BoardGame>): Result {
  if ('score' in verdict) return byScore(verdict.score, 'end-condition', situation);
  const score = scoreOf(spec, situation);
  if ('draw' in verdict) return { outcome: 'draw', reason: 'draw-condition', winners: [], score };
  if (!situation.seats.includes(verdict.winner))
    throw new RangeError(
      `A result has \`winner\`, \`draw\` or \`score\`. ${quote(verdict.winner)} is no seat that can win.`,
    );
  return { outcome: 'win', reason: 'win-condition', winners: teamOf(situation.slots.teams, verdict.winner), score };
}

/** Of a game in which nobody can move. */
export function resultOfStandstill(spec: BoardGameSpec, situation: Situation<BoardGame>): Result {
  const score = scoreOf(spec, situation);
  return score ? byScore(score, 'no-moves', situation) : { outcome: 'draw', reason: 'no-moves', winners: [], score };
}

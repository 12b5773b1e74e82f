import { scoreOfSide, teamOf, type Result, type Seat, type Situation } from '@outflank/rules';
import { numberIn } from './answers';
import type { CheckedGame } from './checked-game';
import type { BoardGame } from './shape';

type Score = Readonly<Record<Seat, number>>;
type Now = Situation<BoardGame>;

/** Sums of fractions are rounded, so that 0.1 + 0.2 draws with 0.3. Adding zero turns -0 into what JSON stores. */
const tidy = (points: number): number => (Number.isInteger(points) ? points : Number(points.toFixed(6))) + 0;

const bySeat = ({ slots }: Now, points: (seat: Seat) => number): Score =>
  Object.fromEntries(slots.seats.map((seat) => [seat, tidy(numberIn(points(seat), `The score of ${seat}`))]));

/** The score as the game stands, or null if it keeps none. `given` is the score of the game's own verdict. */
export function scoreOf(game: CheckedGame, situation: Now, given?: Score): Score | null {
  const { score } = situation.slots;
  if (score) return bySeat(situation, (seat) => score(situation, seat));
  if (!given && !game.spec.score) return null;
  return bySeat(situation, (seat) => given?.[seat] ?? game.score(situation, seat) ?? 0);
}

/** The side with the most points wins, and level leaders draw. So do all in a game that keeps no score. */
export function resultByScore(game: CheckedGame, situation: Now, reason: string, given?: Score): Result {
  const { seats, slots } = situation;
  const counted = scoreOf(game, situation, given);
  if (!counted && slots.bonus.length === 0) return { outcome: 'draw', reason, winners: [], score: null };
  const score = bySeat(situation, (seat) =>
    slots.bonus.reduce((sum, bonus) => sum + bonus(situation, seat), counted?.[seat] ?? 0),
  );
  const pointsOf = (seat: Seat): number => scoreOfSide(score, teamOf(slots.teams, seat));
  const best = Math.max(...seats.map(pointsOf));
  const leaders = seats.filter((seat) => pointsOf(seat) === best);
  const won = isOneSide(situation, leaders);
  return { outcome: won ? 'win' : 'draw', reason, winners: won ? leaders : [], score };
}

/** Whether these seats all win together. */
export const isOneSide = ({ slots }: Now, seats: readonly Seat[]): boolean =>
  seats.every((seat) => teamOf(slots.teams, seat).includes(seats[0] ?? ''));

/** A win for these seats, or with none a draw. */
export const suddenResult = (game: CheckedGame, situation: Now, reason: string, winners: readonly Seat[]): Result => ({
  outcome: winners.length > 0 ? 'win' : 'draw',
  reason,
  winners,
  score: scoreOf(game, situation),
});

import type { Entrant, Field } from '../field';
import { historiesOf } from '../pairing/histories';
import { keepsToTable, roundsInRoundRobin } from '../pairing/round-robin';

export type TieBreak =
  { readonly kind: 'buchholz' | 'sonneborn-berger' } | { readonly kind: 'brightwell'; readonly squares: number };

export interface Standing extends Entrant {
  /** Players who are level on points and on the tie-break share a place. */
  readonly place: number;
  readonly points: number;
  readonly tieBreak: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Those that scored a point. */
  readonly byes: number;
}

/** One player's side of a game with a result, or of a bye. */
interface Score {
  /** Null for a bye. */
  readonly opponent: string | null;
  readonly points: number;
  readonly discs: number | null;
}

/** Brightwell's coefficient, as at the world championship. */
const DISCS_PER_POINT = 6;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Best first, and in seeding order within a place. */
export function standingsOf(field: Field, tieBreak: TieBreak): Standing[] {
  const scores = scoresOf(field);
  const points = new Map([...scores].map(([id, own]) => [id, sum(own.map((score) => score.points))]));
  const pointsOf = (id: string | null): number => (id === null ? 0 : (points.get(id) ?? 0));
  const remaining = new Set(field.entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id));

  const worth = (id: string, { opponent, discs, points: won }: Score): number => {
    if (tieBreak.kind !== 'brightwell') return pointsOf(opponent) * (tieBreak.kind === 'buchholz' ? 1 : won);
    if (opponent === null || !remaining.has(opponent)) return tieBreak.squares / 2 + DISCS_PER_POINT * pointsOf(id);
    return (discs ?? won * tieBreak.squares) + DISCS_PER_POINT * pointsOf(opponent);
  };

  const rows = field.entrants
    .map(({ id, withdrawn }) => {
      const own = scores.get(id) ?? [];
      const games = own.filter(({ opponent }) => opponent !== null);
      const count = (won: number): number => games.filter((score) => score.points === won).length;
      const record = { wins: count(1), draws: count(0.5), losses: count(0), byes: own.length - games.length };
      return { id, withdrawn, points: pointsOf(id), tieBreak: sum(own.map((score) => worth(id, score))), ...record };
    })
    .sort((one, other) => other.points - one.points || other.tieBreak - one.tieBreak);
  return rows.map((row) => ({
    ...row,
    place: rows.findIndex((other) => other.points === row.points && other.tieBreak === row.tieBreak) + 1,
  }));
}

function scoresOf(field: Field): Map<string, Score[]> {
  const scores = new Map(field.entrants.map(({ id }): [string, Score[]] => [id, []]));
  const add = (id: string, score: Score): void => void scores.get(id)?.push(score);
  const isUneven = field.system === 'round-robin' && !keepsToTable(field);

  for (const { games, bye } of field.rounds) {
    if (bye !== null && !isUneven) add(bye, { opponent: null, points: 1, discs: null });
    for (const { first, second, outcome } of games) {
      if (!outcome) continue;
      add(first, { opponent: second, points: outcome.points[0], discs: outcome.discs?.[0] ?? null });
      add(second, { opponent: first, points: outcome.points[1], discs: outcome.discs?.[1] ?? null });
    }
  }
  for (const { winner, loser } of walkoversIn(field)) {
    add(winner, { opponent: loser, points: 1, discs: null });
    add(loser, { opponent: winner, points: 0, discs: null });
  }
  return scores;
}

/**
 * The games of a round robin that a withdrawn player will never play. The opponent wins each, so that all have as many.
 * One that stops before all have met has none, since they would be games beyond its rounds.
 */
export function walkoversIn(field: Field): { winner: string; loser: string }[] {
  const gone = field.entrants.filter(({ withdrawn }) => withdrawn);
  if (field.system !== 'round-robin' || gone.length === 0) return [];
  if (roundsInRoundRobin(field) > (field.lastRound ?? Infinity)) return [];
  const remaining = historiesOf(field);
  return gone.flatMap(({ id: loser }) =>
    remaining.filter(({ opponents }) => !opponents.has(loser)).map(({ id }) => ({ winner: id, loser })),
  );
}

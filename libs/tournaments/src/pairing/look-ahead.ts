import { Chance } from '@outflank/rules';
import { cheapestMatching, degreesOf, totalCost, type Edge } from './matching';

/** A Swiss runs out of pairings only when few opponents are left to each player, so a longer look adds nothing. */
const MOST_ROUNDS_AHEAD = 8;
/** Schedules drawn by chance are seldom good for longer, though real rounds would be. */
const MOST_GOOD_ROUNDS = 4;
/** Bounds a search's time: the more edges there are, the fewer schedules it tries. */
const EDGES_TRIED = 6000;
const SCHEDULES_COMPARED = 8;

export interface Outlook<T> {
  /** How many are to be paired, a bye included. */
  readonly size: number;
  readonly laterRounds: number;
  /** What a schedule's first rounds should also meet, if any can. */
  readonly isGood: (schedule: readonly T[][]) => boolean;
}

/**
 * The cheapest round after which the later rounds can still be paired. Six players, for one, can be left after three
 * rounds as two groups of three strangers, of whom no fourth round can be made. Null if this round cannot be paired.
 */
export function roundWithFuture<T extends Edge>(edges: readonly T[], outlook: Outlook<T>): T[] | null {
  const { size, laterRounds, isGood } = outlook;
  const cheapest = cheapestMatching(edges);
  if (cheapest.length * 2 < size) return null;

  // So many edges leave dozens of opponents to each player, and a search among them would take seconds.
  if (edges.length > EDGES_TRIED) return cheapest;

  const fewestOpponents = Math.min(...degreesOf(edges, size));
  const ahead = Math.min(laterRounds, MOST_ROUNDS_AHEAD, fewestOpponents - 1);
  // By Dirac's theorem, a round can be paired while everybody has half the field still to meet.
  if (ahead < 1 || fewestOpponents - ahead >= size / 2) return cheapest;

  const chance = new Chance(size);
  function* openings(start: T[][], accepts: Outlook<T>['isGood']): Generator<T[]> {
    for (let tries = 0; tries * edges.length < EDGES_TRIED; tries++) {
      const schedule = extended(start, edges, ahead + 1, size, chance);
      if (!schedule) continue;
      for (const round of schedule)
        if (accepts([round, ...schedule.filter((other) => other !== round)].slice(0, MOST_GOOD_ROUNDS))) yield round;
    }
  }
  for (const accepts of [isGood, (): boolean => true]) {
    for (const round of openings([cheapest], accepts)) if (round === cheapest) return cheapest;
    const safe: T[][] = [];
    for (const round of openings([], accepts)) if (safe.push(round) >= SCHEDULES_COMPARED * ahead) break;
    if (safe.length > 0) return safe.reduce((best, round) => (totalCost(round) < totalCost(best) ? round : best));
  }
  return cheapest;
}

/** Adds rounds, drawn by chance, in which everybody is paired and no edge comes twice. Null at a dead end. */
function extended<T extends Edge>(
  start: readonly T[][],
  edges: readonly T[],
  length: number,
  size: number,
  chance: Chance,
): T[][] | null {
  const rounds = [...start];
  while (rounds.length < length) {
    const used = new Set(rounds.flat());
    const left = edges.filter((edge) => !used.has(edge));
    const round = cheapestMatching(left, () => chance.below(1000));
    if (round.length * 2 < size) return null;
    rounds.push(round);
  }
  return rounds;
}

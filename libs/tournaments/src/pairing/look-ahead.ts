import { Chance } from '@outflank/rules';
import { cheapestMatching, degreesOf, totalCost, type Edge } from './matching';

/** A Swiss runs out of pairings only when few opponents are left to each player, so a longer look adds nothing. */
const MOST_ROUNDS_AHEAD = 8;
const TRIES = 60;
const SCHEDULES_COMPARED = 8;

/**
 * The cheapest round after which the later rounds can still be paired. Six players, for one, can be left after three
 * rounds as two groups of three strangers, of whom no fourth round can be made. Null if this round cannot be paired.
 */
export function roundWithFuture<T extends Edge>(edges: readonly T[], size: number, laterRounds: number): T[] | null {
  const cheapest = cheapestMatching(edges);
  if (cheapest.length * 2 < size) return null;

  const fewestOpponents = Math.min(...degreesOf(edges, size));
  const ahead = Math.min(laterRounds, MOST_ROUNDS_AHEAD, fewestOpponents - 1);
  // By Dirac's theorem, a round can be paired while everybody has half the field still to meet.
  if (ahead < 1 || fewestOpponents - ahead >= size / 2) return cheapest;

  const chance = new Chance(size);
  if (findSchedule(without(edges, cheapest), size, ahead, chance)) return cheapest;
  const safe: T[][] = [];
  for (let found = 0; found < SCHEDULES_COMPARED; found++) {
    const schedule = findSchedule(edges, size, ahead + 1, chance);
    if (!schedule) break;
    safe.push(...schedule);
  }
  return safe.sort((one, other) => totalCost(one) - totalCost(other))[0] ?? cheapest;
}

/** Rounds in which everybody is paired and no edge comes twice, drawn by chance. */
function findSchedule<T extends Edge>(edges: readonly T[], size: number, length: number, chance: Chance): T[][] | null {
  for (let tries = 0; tries < TRIES; tries++) {
    const rounds: T[][] = [];
    for (let left = edges; rounds.length < length;) {
      const round = cheapestMatching(left, () => chance.below(1000));
      if (round.length * 2 < size) break;
      rounds.push(round);
      left = without(left, round);
    }
    if (rounds.length === length) return rounds;
    if (rounds.length === 0) break;
  }
  return null;
}

function without<T>(edges: readonly T[], used: readonly T[]): T[] {
  const gone = new Set(used);
  return edges.filter((edge) => !gone.has(edge));
}

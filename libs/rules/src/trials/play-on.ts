import { Chance, seedFor } from '../chance';
import { ContractViolation } from '../contract';
import type { Match } from '../match';
import { actsOf } from './acts';
import { barredMoves } from './barred';
import type { PlayedTrial } from './play-trial';

export interface PlayOn {
  /** For the choice of moves. */
  readonly seed: number;
  /** The keys of rules, to stop once one of them acts or bars a move. Without this, play goes on to the end. */
  readonly until?: readonly string[] | undefined;
}

/** To find one line at all, and then to find a shorter one. */
const TRIES = { first: 300, shorter: 20 };

/** The moves up to the goal, or up to one that breaks a contract. Null if there is none within `most` moves. */
function randomLine(
  from: Match,
  chance: Chance,
  isGoal: (before: Match, after: Match) => boolean,
  most: number,
  shouldStop: () => boolean,
): string[] | null {
  const moves: string[] = [];
  for (let match = from; match.game.turn !== null && moves.length < most && !shouldStop();) {
    const [before, move] = [match, match.randomChoice(chance)];
    moves.push(move);
    try {
      match = match.play(move);
    } catch (error) {
      if (error instanceof ContractViolation) return moves;
      throw error;
    }
    if (isGoal(before, match)) return moves;
  }
  return null;
}

/** Random moves that lead on from a trial's last position. Empty if none reached the goal in time. */
export function playOn({ last, support }: PlayedTrial, { seed, until }: PlayOn, shouldStop: () => boolean): string[] {
  const chanceFor = (attempt: number): Chance => new Chance(seedFor(seed, attempt));
  if (!until) return randomLine(last, chanceFor(0), (_, { game }) => game.turn === null, Infinity, shouldStop) ?? [];

  const isWatched = ({ rule }: { rule: string | null }): boolean => rule !== null && until.includes(rule);
  const acts = (before: Match, after: Match): boolean =>
    actsOf(before, after, support).some(isWatched) || barredMoves(after, support).some(isWatched);
  let best: string[] | null = null;
  for (let attempt = 0, tries = TRIES.first; attempt < tries && !shouldStop(); attempt++) {
    const line = randomLine(last, chanceFor(attempt), acts, (best?.length ?? Infinity) - 1, shouldStop);
    if (line && !best) tries = attempt + 1 + TRIES.shorter;
    best = line ?? best;
  }
  return best ?? [];
}

import type { Catalogue } from '../catalogue';
import { Chance, seedFor } from '../chance';
import type { Match } from '../match';
import type { Variant } from '../variants/resolve-variant';
import { playInspected, type ConformanceFailure } from './conform';

/** Each of the three searches stops after this many plies, so that one failure always shrinks to the same moves. */
const MAX_PLIES_PER_SEARCH = 6000;

const sameFault = (a: ConformanceFailure, b: ConformanceFailure): boolean =>
  a.code === b.code && a.module === b.module && a.clauses.join() === b.clauses.join();

/** Reproduces the same fault in as few moves as a bounded search can find. */
export function shrink(
  catalogue: Catalogue,
  variant: Variant,
  failure: ConformanceFailure,
  shouldStop = () => false,
): ConformanceFailure {
  let best = failure;
  let plies = 0;
  const tries = { legal: Infinity, illegal: failure.code === 'unlisted-move-accepted' ? Infinity : 0 };
  const spent = (): boolean => plies >= MAX_PLIES_PER_SEARCH || shouldStop();

  const run = (seed: number, choose: (match: Match) => string | undefined, triesFrom = 0): Match | null => {
    const { match, failure: found } = playInspected(catalogue, variant, seed, choose, { tries, triesFrom, shouldStop });
    plies += (match?.game.ply ?? 0) + 1;
    if (found && sameFault(found, best) && found.moves.length < best.moves.length) best = found;
    return found ? null : match;
  };

  /** Moves that have become illegal are left out. */
  const replay = (moves: readonly string[], triesFrom: number): Match | null => {
    const left = [...moves];
    const choose = ({ choices }: Match): string | undefined => {
      while (left.length > 0 && !choices.includes(left[0] ?? '')) left.shift();
      return left.shift();
    };
    return run(best.seed, choose, triesFrom);
  };

  const everyShortGame = (): void => {
    const queue: (readonly string[])[] = [[]];
    for (const moves of queue) {
      if (moves.length >= best.moves.length || spent()) return;
      for (const move of replay(moves, moves.length)?.choices ?? []) queue.push([...moves, move]);
    }
  };

  const otherRandomGames = (): void => {
    for (let index = 0; best.moves.length > 1 && !spent(); index++) {
      const seed = seedFor(failure.seed, index);
      const chance = new Chance(seed);
      let made = 0;
      run(seed, (match) => (++made < best.moves.length ? match.randomChoice(chance) : undefined));
    }
  };

  const fewerMoves = (): void => {
    for (const cut of [8, 4, 2, 1]) {
      for (let at = best.moves.length - cut - 1; at >= 0 && !spent(); at--) replay(best.moves.toSpliced(at, cut), at);
    }
  };

  for (const search of failure.code === 'endless-game' ? [] : [everyShortGame, otherRandomGames, fewerMoves]) {
    plies = 0;
    search();
  }
  return best;
}

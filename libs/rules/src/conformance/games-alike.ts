import type { Catalogue } from '../catalogue';
import { Chance, seedFor } from '../chance';
import { Match } from '../match';
import type { Variant } from '../variants/resolve-variant';

/** About 500 games of 60 plies: enough to meet an ending that one random game in a hundred has. */
const PLIES_IN_ALL = 30_000;
const MOST_GAMES = 500;

const sameStep = (a: Match, b: Match): boolean =>
  JSON.stringify(a.last.events) === JSON.stringify(b.last.events) && a.choices.join() === b.choices.join();

/** Plays the same random games under two variants. Gives the number played if none told them apart, and else null. */
export function gamesAlike(
  catalogue: Catalogue,
  variants: readonly [Variant, Variant],
  shouldStop: () => boolean,
): number | null {
  let games = 0;
  for (let plies = 0; games < MOST_GAMES && plies < PLIES_IN_ALL; games++) {
    const options = { seed: seedFor(0, games), postconditions: false };
    const chance = new Chance(options.seed);
    let [a, b] = [Match.start(catalogue, variants[0], options), Match.start(catalogue, variants[1], options)];
    for (; ; plies++) {
      if (!sameStep(a, b)) return null;
      if (a.game.status === 'ended') break;
      if (shouldStop() || plies >= PLIES_IN_ALL) return games;
      const move = a.randomChoice(chance);
      [a, b] = [a.play(move), b.play(move)];
    }
  }
  return games;
}

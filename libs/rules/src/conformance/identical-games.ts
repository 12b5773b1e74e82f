import type { Catalogue } from '../catalogue';
import { Chance, seedFor } from '../chance';
import { Match } from '../match';
import type { Variant } from '../variants/resolve-variant';

/** About 500 games of 60 plies: enough to meet an ending that one random game in a hundred has. */
const MAX_TOTAL_PLIES = 30_000;
const MAX_GAMES = 500;

const sameEventsAndChoices = (a: Match, b: Match): boolean =>
  JSON.stringify(a.last.events) === JSON.stringify(b.last.events) && a.choices.join() === b.choices.join();

/** Plays the same random games under two variants. Returns how many were played, or null if any game differed. */
export function countIdenticalGames(
  catalogue: Catalogue,
  variants: readonly [Variant, Variant],
  shouldStop: () => boolean,
): number | null {
  let games = 0;
  for (let plies = 0; games < MAX_GAMES && plies < MAX_TOTAL_PLIES; games++) {
    const options = { seed: seedFor(0, games), postconditions: false };
    const chance = new Chance(options.seed);
    let [a, b] = [Match.start(catalogue, variants[0], options), Match.start(catalogue, variants[1], options)];
    for (; ; plies++) {
      if (!sameEventsAndChoices(a, b)) return null;
      if (a.game.status === 'ended') break;
      if (shouldStop() || plies >= MAX_TOTAL_PLIES) return games;
      const move = a.randomChoice(chance);
      [a, b] = [a.play(move), b.play(move)];
    }
  }
  return games;
}

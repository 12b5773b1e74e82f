import type { Catalogue } from '../catalogue';
import { Chance } from '../chance';
import { Match } from '../match';
import type { Variant } from '../variants/resolve-variant';
import { MAX_PLIES } from './conform';

/** Plays a seeded game as far as it gets, without the conformance suite's checks. */
export function randomGame(catalogue: Catalogue, variant: Variant, seed: number, shouldStop: () => boolean): Match {
  const chance = new Chance(seed);
  let match = Match.start(catalogue, variant, { seed, postconditions: false });
  while (match.game.status !== 'ended' && match.game.ply < MAX_PLIES && !shouldStop())
    match = match.play(match.randomChoice(chance));
  return match;
}

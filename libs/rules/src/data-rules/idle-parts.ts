import type { Catalogue } from '../catalogue';
import { Chance, seedFor } from '../chance';
import { composeRules } from '../composition/rules';
import { ContractViolation } from '../contract';
import { Match } from '../match';
import type { Problem } from '../problem';
import type { Variant } from '../variants/resolve-variant';
import { partName, watchingParts } from './fired';

/** About 250 games of 60 plies. */
const MAX_PLIES = 15_000;
const MAX_GAMES = 250;
/** Fewer games than this say too little to be worth a warning. */
const MIN_GAMES = 10;

/** Names each part of the definition's own rules that is not in `fired`, and that no further random game brings into play. */
export function idlePartWarnings(
  catalogue: Catalogue,
  variant: Variant,
  fired: Set<string>,
  shouldStop: () => boolean,
): Problem[] {
  const parts = composeRules(catalogue, variant.resolved, variant.hash)
    .instances.filter(({ key }) => Object.hasOwn(variant.definition.rules ?? {}, key))
    .flatMap(({ key, module, parameters, self }) =>
      (module.parts?.(parameters, self) ?? []).map(({ path, idle }) => ({ path: partName(key, path), idle })),
    );
  const idleParts = (): typeof parts => parts.filter(({ path }) => !fired.has(path));
  let games = 0;
  for (let plies = 0; games < MAX_GAMES && plies < MAX_PLIES && idleParts().length > 0 && !shouldStop(); games++)
    plies += watchingParts(fired, () => randomGame(catalogue, variant, seedFor(2, games), shouldStop));
  if (games < MIN_GAMES) return [];
  const idle = idleParts();
  // The effects of a trigger that never ran need no warnings of their own.
  const outermost = idle.filter(({ path }) => !idle.some((outer) => path.startsWith(`${outer.path}.`)));
  return outermost.map(({ path, idle: what }) => ({
    code: 'never-fired',
    path,
    message: `In the examples and ${games} random games, ${what}. If it is meant to be that rare, add an example of it.`,
  }));
}

/** Gives the number of plies. */
function randomGame(catalogue: Catalogue, variant: Variant, seed: number, shouldStop: () => boolean): number {
  const chance = new Chance(seed);
  let plies = 0;
  try {
    let match = Match.start(catalogue, variant, { seed, postconditions: false });
    for (; match.game.status !== 'ended' && plies < MAX_PLIES && !shouldStop(); plies++)
      match = match.play(match.randomChoice(chance));
  } catch (error) {
    // Faults are the conformance suite's to report. What fired up to here still counts.
    if (!(error instanceof ContractViolation)) throw error;
  }
  return plies;
}

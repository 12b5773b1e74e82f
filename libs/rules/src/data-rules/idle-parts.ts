import type { Catalogue } from '../catalogue';
import { seedFor } from '../chance';
import { composeRules } from '../composition/rules';
import { randomGame } from '../conformance/random-game';
import { orViolation } from '../conformance/replay';
import { ContractViolation } from '../contract';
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
  for (let plies = 0; games < MAX_GAMES && plies < MAX_PLIES && idleParts().length > 0 && !shouldStop(); games++) {
    const played = watchingParts(fired, () =>
      orViolation(() => randomGame(catalogue, variant, seedFor(2, games), shouldStop)),
    );
    // Faults are the conformance suite's to report. What fired before one still counts.
    if (!(played instanceof ContractViolation)) plies += played.game.ply;
  }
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

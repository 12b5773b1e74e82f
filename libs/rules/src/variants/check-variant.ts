import type { Catalogue } from '../catalogue';
import { conform, type ConformanceFailure } from '../conformance/conform';
import { shrink } from '../conformance/shrink';
import { runExamples } from '../data-rules/examples';
import { watchingParts } from '../data-rules/fired';
import { idlePartWarnings } from '../data-rules/idle-parts';
import { pathOf, type Problem } from '../problem';
import { noClauseWarnings, slotFindings, symmetryProblems } from './module-findings';
import { optionWarnings } from './option-warnings';
import { readDefinition } from './read-definition';
import { resolveVariant, type Variant } from './resolve-variant';
import { resultWarnings } from './result-warnings';
import { noEffectWarnings, moduleWarnings, overAtStartWarnings } from './warnings';
import { wordingWarnings } from './wording-warnings';

export interface CheckOptions {
  /** Called before every ply. The kernel has no clock, so this is how a caller sets a time limit. */
  readonly shouldStop?: () => boolean;
}

interface CheckFindings {
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** How many random games were played to their end under the conformance suite. */
  readonly games: number;
}

/** Includes the variant when it resolved and failed only in play. */
export type VariantCheck = CheckFindings &
  ({ readonly ok: true; readonly variant: Variant } | { readonly ok: false; readonly variant?: Variant });

/** Limits the total plies, so that a large board takes about as long to check as a small one. */
export const CHECKED_GAMES = { games: 40, plies: 3000 };

/** Everything that can be found wrong with a definition: its keys, its parameters, its conflicts, and then its games. */
export function checkVariant(
  catalogue: Catalogue,
  written: unknown,
  parents: ReadonlyMap<string, Variant>,
  { shouldStop = () => false }: CheckOptions = {},
): VariantCheck {
  const { definition, problems } = readDefinition(written);
  const resolved = definition && resolveVariant(catalogue, definition, parents);
  if (!resolved?.ok || problems.length > 0) {
    // If `extends` is misspelt, the caller may not have loaded the parent, so it is not reported as unknown.
    const further = resolved?.ok === false ? resolved.problems : [];
    const reported = further.filter(
      ({ code }) => code !== 'unknown-variant' || Object.hasOwn(written ?? {}, 'extends'),
    );
    return { ok: false, problems: [...problems, ...reported], warnings: [], games: 0 };
  }

  const variant = resolved.value;
  const inSlots = slotFindings(catalogue, variant);
  if (inSlots.problems.length > 0) return { ok: false, variant, ...inSlots, games: 0 };
  const fired = new Set<string>();
  const examples = watchingParts(fired, () => runExamples(catalogue, variant, shouldStop));
  if (examples.problems.length > 0) return { ok: false, variant, ...examples, games: 0 };
  const { matches, failure } = watchingParts(fired, () =>
    conform(catalogue, variant, { ...CHECKED_GAMES, shouldStop }),
  );
  const games = matches.filter(({ game }) => game.status === 'ended').length;
  const warnings = [
    ...moduleWarnings(catalogue, variant),
    ...inSlots.warnings,
    ...examples.warnings,
    ...overAtStartWarnings(matches),
    ...wordingWarnings(matches[0]),
  ];
  if (failure)
    return {
      ok: false,
      variant,
      problems: [problemOf(shrink(catalogue, variant, failure, shouldStop))],
      warnings,
      games,
    };
  if (games === 0) return { ok: false, problems: [TOO_SLOW], warnings, games };
  const asymmetries = symmetryProblems(catalogue, variant, matches, shouldStop);
  if (asymmetries.length > 0) return { ok: false, variant, problems: asymmetries, warnings, games };
  warnings.push(...idlePartWarnings(catalogue, variant, fired, shouldStop));
  warnings.push(...noClauseWarnings(catalogue, variant, matches, shouldStop));
  warnings.push(...resultWarnings(catalogue, variant, matches, shouldStop));
  warnings.push(...optionWarnings(catalogue, variant, shouldStop));
  // If no game had a move, no rule could have had an effect.
  if (matches.some(({ game }) => game.ply > 0))
    warnings.push(...noEffectWarnings(catalogue, variant, parents, shouldStop));
  if (shouldStop()) warnings.push(partlyChecked(games));
  return { ok: true, variant, problems: [], warnings, games };
}

function problemOf({ code, message, module, moves, seed }: ConformanceFailure): Problem {
  return { code, path: module === null ? 'rules' : pathOf('rules', module), message, moves, seed };
}

const TOO_SLOW: Problem = {
  code: 'too-slow',
  path: 'rules',
  message:
    'Not one game could be finished in the time that a check has. Use a smaller board, or fewer or simpler rules.',
};

const partlyChecked = (games: number): Problem => ({
  code: 'partly-checked',
  path: 'rules',
  message: `The check played ${games} whole ${games === 1 ? 'game' : 'games'}, but had no time for all of its tests. It may have missed a rare fault or an idle rule.`,
});

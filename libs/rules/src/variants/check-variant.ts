import type { Catalogue } from '../catalogue';
import { conform, type Failure } from '../conformance/conform';
import { shrink } from '../conformance/shrink';
import { parseInput } from '../parse-input';
import { nearest, pathOf, type Problem } from '../problem';
import { definitionSchema, type Definition } from './definition';
import { resolveVariant, type Variant } from './resolve-variant';
import { idleRules, moduleWarnings, overAtStart } from './warnings';

export interface CheckOptions {
  /** Asked before every ply. The kernel has no clock, so a time budget comes in here. */
  readonly shouldStop?: () => boolean;
}

interface Findings {
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** How many random games were played to their end under the conformance suite. */
  readonly games: number;
}

/** A variant that fails only in play is given too. */
export type VariantCheck = Findings &
  ({ readonly ok: true; readonly variant: Variant } | { readonly ok: false; readonly variant?: Variant });

const GAMES = 40;
/** So that a large board is tried about as long as a small one. */
const PLIES = 3000;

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
    // A parent under a misspelt key may be one that the caller did not think to bring.
    const further = resolved?.ok === false ? resolved.problems : [];
    const told = further.filter(({ code }) => code !== 'unknown-variant' || Object.hasOwn(written ?? {}, 'extends'));
    return { ok: false, problems: [...problems, ...told], warnings: [], games: 0 };
  }

  const variant = resolved.value;
  const { matches, failure } = conform(catalogue, variant, { games: GAMES, plies: PLIES, shouldStop });
  const games = matches.filter(({ game }) => game.status === 'ended').length;
  const warnings = [...moduleWarnings(catalogue, variant), ...overAtStart(matches)];
  if (failure)
    return {
      ok: false,
      variant,
      problems: [problemOf(shrink(catalogue, variant, failure, shouldStop))],
      warnings,
      games,
    };
  if (games === 0) return { ok: false, problems: [TOO_SLOW], warnings, games };
  // A rule has no chance to act in a game that never gets going.
  if (matches.some(({ game }) => game.ply > 0)) warnings.push(...idleRules(catalogue, variant, parents, shouldStop));
  if (shouldStop()) warnings.push(cutShort(games));
  return { ok: true, variant, problems: [], warnings, games };
}

/** Keeps the keys that are sound or only misspelt, so that a slip in the title does not hide the slips in the rules. */
function readDefinition(written: unknown): { definition: Definition | null; problems: Problem[] } {
  const parsed = parseInput(definitionSchema, written, 'invalid-definition', []);
  if (parsed.ok) return { definition: parsed.value, problems: [] };
  const { problems } = parsed;
  const faulty = problems.map(({ path }) => path.split('.', 1)[0]);
  const fields: [string, unknown][] = Object.entries(written ?? {});
  const absent = Object.keys(definitionSchema.shape).filter((key) => !fields.some(([given]) => given === key));
  const sound = fields.flatMap(([key, value]) => {
    const meant = faulty.includes(key) ? nearest(key, absent) : key;
    return meant === undefined || !definitionSchema.safeParse({ [meant]: value }).success ? [] : [[meant, value]];
  });
  const rest = definitionSchema.safeParse(Object.fromEntries(sound)).data;
  return { definition: (rest?.extends ?? rest?.gameType) === undefined ? null : (rest ?? null), problems };
}

function problemOf({ code, message, module, moves, seed }: Failure): Problem {
  return { code, path: module === null ? 'rules' : pathOf('rules', module), message, moves, seed };
}

const TOO_SLOW: Problem = {
  code: 'too-slow',
  path: 'rules',
  message:
    'Not one game could be finished in the time that a check has. Use a smaller board, or fewer or simpler rules.',
};

const cutShort = (games: number): Problem => ({
  code: 'partly-checked',
  path: 'rules',
  message: `The check ran out of time after ${games} whole games, so it may have missed a rare fault or an idle rule.`,
});

import type { Catalogue } from '../catalogue';
import { unknownModule } from '../composition/resolve-rules';
import type { ResolvedRules } from '../composition/rules';
import type { GameType } from '../game-type';
import { hashOf } from '../json';
import { nearest, pathOf, quote, quoteAll, suggest, type Checked, type Problem } from '../problem';
import type { Definition } from './definition';
import { inheritedOptions, resolveInherited } from './inheritance';
import { findParents, withNearestParents, type Parent } from './parents';

/** A definition with nothing left to look up. A published revision stores exactly this. */
export interface Variant {
  readonly definition: Definition;
  readonly resolved: ResolvedRules;
  /** SHA-256 of `resolved` as canonical JSON: the `rulesHash` of its games that override nothing. */
  readonly hash: string;
  /** The modules that a player may set, and the version of each that they get. */
  readonly options: readonly string[];
  readonly optionVersions: Readonly<Record<string, number>>;
}

/** `published` holds the latest revision of each variant that may be extended, by name. */
export function resolveVariant(
  catalogue: Catalogue,
  definition: Definition,
  published: ReadonlyMap<string, Variant>,
): Checked<Variant> {
  const parents = findParents(definition, published);
  if (!parents.ok) {
    const further = problemsAfterCorrection(catalogue, withNearestParents(definition, published), published);
    return { ok: false, problems: [...parents.problems, ...further] };
  }
  const gameType = gameTypeOf(catalogue, definition, parents.value);
  if ('code' in gameType) {
    const meant =
      gameType.code === 'unknown-game-type' && parents.value.length === 0
        ? withNearestGameType(definition, catalogue)
        : null;
    return { ok: false, problems: [gameType, ...problemsAfterCorrection(catalogue, meant, published)] };
  }

  const resolved = resolveInherited(catalogue, gameType, definition, parents.value);
  const options = definition.options ?? inheritedOptions(catalogue, gameType, definition, parents.value);
  const optionVersions: Record<string, number> = {};
  const problems = resolved.ok ? [] : [...resolved.problems];
  for (const [index, id] of options.entries()) {
    const module = catalogue.module(gameType.id, id);
    if (module) optionVersions[id] = module.version;
    else
      problems.push({
        code: 'unknown-module',
        path: pathOf('options', index),
        message: unknownModule(catalogue, gameType, id),
      });
  }
  if (!resolved.ok || problems.length > 0) return { ok: false, problems };
  const hash = hashOf(resolved.value);
  return {
    ok: true,
    value: { definition, resolved: resolved.value, hash, options: [...new Set(options)], optionVersions },
  };
}

/** The problems that would remain once a misspelt parent or game type is corrected, so that one check reports all. */
function problemsAfterCorrection(
  catalogue: Catalogue,
  corrected: Definition | null,
  published: ReadonlyMap<string, Variant>,
): Problem[] {
  const mended = corrected && resolveVariant(catalogue, corrected, published);
  return mended?.ok === false ? mended.problems : [];
}

function withNearestGameType(definition: Definition, { gameTypes }: Catalogue): Definition | null {
  const gameType = nearest(
    definition.gameType ?? '',
    gameTypes.map(({ id }) => id),
  );
  return gameType === undefined ? null : { ...definition, gameType };
}

function gameTypeOf(catalogue: Catalogue, definition: Definition, [parent]: readonly Parent[]): GameType | Problem {
  const known = catalogue.gameTypes.map(({ id }) => id);
  const id = parent?.resolved.gameType ?? definition.gameType;
  if (id === undefined) {
    const message = `Say what the variant starts from: \`extends\` with a variant's name, or \`gameType\` with one of ${quoteAll(known)}.`;
    return { code: 'invalid-definition', path: 'extends', message };
  }
  if (parent && (definition.gameType ?? id) !== id) {
    const message = `${quote(parent.name)} is a variant of ${quote(id)}, not of ${quote(definition.gameType)}. Remove \`gameType\`.`;
    return { code: 'invalid-definition', path: 'gameType', message };
  }
  const message = parent
    ? `${quote(parent.name)} needs the game type ${quote(id)}, which is not loaded. Add its plugin to OUTFLANK_PLUGINS.`
    : `There is no game type ${quote(id)}${suggest(id, known)}`;
  return catalogue.gameType(id) ?? { code: 'unknown-game-type', path: parent?.path ?? 'gameType', message };
}

/** The variants that the game types ship with, by name, parents first. */
export function builtInVariants(catalogue: Catalogue): Map<string, Variant> {
  const variants = new Map<string, Variant>();
  for (const definition of catalogue.gameTypes.flatMap((gameType) => gameType.variants)) {
    const variant = resolveVariant(catalogue, definition, variants);
    if (!variant.ok || definition.name === undefined)
      throw new Error(`A built-in variant is invalid: ${JSON.stringify(variant)}`);
    variants.set(definition.name, variant.value);
  }
  return variants;
}

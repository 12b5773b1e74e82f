import type { Catalogue } from '../catalogue';
import { moduleIdOf } from '../composition/module-instance';
import { resolveRules, unknownModule, withoutDropped } from '../composition/resolve-rules';
import type { ResolvedRules } from '../composition/rules';
import type { GameType } from '../game-type';
import { hashOf } from '../json';
import { nearest, pathOf, quote, quoteAll, suggest, type Checked, type Problem } from '../problem';
import type { Definition } from './definition';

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

/** `parents` holds the latest revision of each variant that may be extended, by name. */
export function resolveVariant(
  catalogue: Catalogue,
  definition: Definition,
  parents: ReadonlyMap<string, Variant>,
): Checked<Variant> {
  const parent = definition.extends === undefined ? undefined : parents.get(definition.extends);
  const gameType = gameTypeOf(catalogue, definition, parents);
  if ('code' in gameType)
    return { ok: false, problems: [gameType, ...problemsAfterCorrection(catalogue, definition, parents, gameType)] };

  const inherited = { from: definition.extends ?? '', rules: parent?.resolved.rules ?? {}, versions: {} };
  const resolved = resolveRules(catalogue, gameType, definition.rules ?? {}, inherited);
  const options = definition.options ?? inheritedOptions(catalogue, definition, parent);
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

/** The parent's options, less those with which a player could undo or distort a rule that the definition sets. */
function inheritedOptions(catalogue: Catalogue, { rules = {} }: Definition, parent: Variant | undefined): string[] {
  if (!parent) return [];
  const closed = Object.keys(withoutDropped(rules))
    .map(moduleIdOf)
    .flatMap((id) => [id, ...(catalogue.module(parent.resolved.gameType, id)?.closes ?? [])]);
  return parent.options.filter((id) => !closed.includes(id));
}

/** The problems that would remain once a misspelt parent or game type is corrected, so that one check reports all. */
function problemsAfterCorrection(
  catalogue: Catalogue,
  definition: Definition,
  parents: ReadonlyMap<string, Variant>,
  { code }: Problem,
): Problem[] {
  const [key, known] =
    code === 'unknown-variant'
      ? (['extends', parentNames(parents)] as const)
      : (['gameType', catalogue.gameTypes.map(({ id }) => id)] as const);
  const meant = code === 'invalid-definition' ? undefined : nearest(definition[key] ?? '', known);
  const mended = meant === undefined ? null : resolveVariant(catalogue, { ...definition, [key]: meant }, parents);
  return mended?.ok === false ? mended.problems : [];
}

const parentNames = (parents: ReadonlyMap<string, Variant>): string[] => [...parents.keys()].slice(0, 1000);

function gameTypeOf(
  catalogue: Catalogue,
  definition: Definition,
  parents: ReadonlyMap<string, Variant>,
): GameType | Problem {
  const known = catalogue.gameTypes.map(({ id }) => id);
  let id = definition.gameType;
  if (definition.extends !== undefined) {
    const name = quote(definition.extends);
    const inherited = parents.get(definition.extends)?.resolved.gameType;
    if (inherited === undefined) {
      const message = `There is no variant ${name}${suggest(definition.extends, parentNames(parents))}`;
      return { code: 'unknown-variant', path: 'extends', message };
    }
    if (id !== undefined && id !== inherited) {
      const message = `${name} is a variant of ${quote(inherited)}, not of ${quote(id)}. Remove \`gameType\`.`;
      return { code: 'invalid-definition', path: 'gameType', message };
    }
    id = inherited;
  }
  if (id === undefined) {
    const message = `Say what the variant starts from: \`extends\` with a variant's name, or \`gameType\` with one of ${quoteAll(known)}.`;
    return { code: 'invalid-definition', path: 'extends', message };
  }
  const message = `There is no game type ${quote(id)}${suggest(id, known)}`;
  return catalogue.gameType(id) ?? { code: 'unknown-game-type', path: 'gameType', message };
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

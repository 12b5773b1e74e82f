import type { Catalogue } from '../catalogue';
import { moduleIdOf } from '../composition/module-instance';
import { resolveRules, withoutDropped, type WrittenRules } from '../composition/resolve-rules';
import { composeRules, RulesUnavailable, type ResolvedRules, type Rules } from '../composition/rules';
import { rulesCache } from '../composition/rules-cache';
import type { Setup } from '../events';
import { hashOf, getOwn } from '../json';
import { pathOf, quote, type Checked, type Problem } from '../problem';
import type { Variant } from './resolve-variant';

/** Cached, since checking a long opening list for every new game would block the event loop. */
const overridden = rulesCache<Rules>();

/** The rules of a new game: its variant's with the overrides merged in, at the versions that the variant pinned. */
export function overrideRules(catalogue: Catalogue, variant: Variant, overrides: WrittenRules): Checked<Rules> {
  const { resolved, hash, optionVersions } = variant;
  if (Object.keys(overrides).length === 0) return { ok: true, value: composeRules(catalogue, resolved, hash) };
  const key = hashOf([hash, optionVersions, overrides]);
  const known = overridden(catalogue).get(key);
  if (known) return { ok: true, value: known };
  const merged = resolveOverrides(catalogue, variant, overrides);
  if (!merged.ok) return merged;
  const rules = composeRules(catalogue, merged.value);
  overridden(catalogue).set(key, rules);
  return { ok: true, value: rules };
}

function resolveOverrides(catalogue: Catalogue, variant: Variant, overrides: WrittenRules): Checked<ResolvedRules> {
  const { resolved, optionVersions, definition } = variant;
  const version = getOwn(resolved.versions, resolved.gameType);
  const gameType = catalogue.gameType(resolved.gameType, version);
  if (!gameType) throw new RulesUnavailable(resolved.gameType, version);
  const versions = { ...optionVersions, ...resolved.versions };
  const origins = Object.fromEntries(Object.keys(resolved.rules).map((key) => [key, definition.name ?? 'given']));
  return resolveRules(catalogue, gameType, overrides, { rules: resolved.rules, origins, versions });
}

/** The keys of the overrides that are not among the variant's options. */
export const closedKeys = ({ options }: Variant, overrides: WrittenRules): string[] =>
  Object.keys(overrides).filter((key) => !options.includes(moduleIdOf(key)));

/** Why a player's new game could not have these overrides. It caches nothing, since most are never played. */
export function optionProblems(catalogue: Catalogue, variant: Variant, overrides: WrittenRules): Problem[] {
  const [closed] = closedKeys(variant, overrides);
  if (closed !== undefined) {
    const message = `This variant does not let a game set ${quote(closed)}.`;
    return [{ code: 'option-not-allowed', path: pathOf('rules', closed), message }];
  }
  const merged = resolveOverrides(catalogue, variant, overrides);
  return merged.ok ? [] : merged.problems;
}

/** The rules of a stored game, from its GameCreated and its variant's revision alone. It needs no module. */
export function resolvedRulesOf({ gameType, versions, resolvedOverrides }: Setup, variant: Variant): ResolvedRules {
  return { gameType, versions, rules: withoutDropped({ ...variant.resolved.rules, ...resolvedOverrides }) };
}

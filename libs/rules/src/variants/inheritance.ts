import type { Catalogue } from '../catalogue';
import { moduleIdOf } from '../composition/module-instance';
import { resolveRules, withoutDropped } from '../composition/resolve-rules';
import type { ResolvedRules } from '../composition/rules';
import type { GameType } from '../game-type';
import { sameJson } from '../json';
import { pathOf, quote, type Checked, type Problem } from '../problem';
import type { Definition } from './definition';
import type { Parent } from './parents';

/** The rules of all the parents, with the definition's own merged in. */
export function resolveInherited(
  catalogue: Catalogue,
  gameType: GameType,
  { rules: written = {}, extends: named }: Definition,
  parents: readonly Parent[],
): Checked<ResolvedRules> {
  const givers = new Map<string, Parent>();
  for (const parent of parents)
    for (const key of Object.keys(parent.resolved.rules)) if (!givers.has(key)) givers.set(key, parent);
  const resolved = resolveRules(catalogue, gameType, written, {
    rules: Object.fromEntries([...givers].map(([key, giver]) => [key, giver.resolved.rules[key]])),
    origins: Object.fromEntries([...givers].map(([key, { name }]) => [key, name])),
    versions: {},
  });
  if (!Array.isArray(named)) return resolved;

  const kept = [...givers].filter(([key]) => !Object.hasOwn(written, key));
  const disagreements = kept.flatMap(([key, giver]) => disagreementOn(key, giver, parents));
  const others = (resolved.ok ? [] : resolved.problems)
    // A conflict may come of a value that the author is yet to choose.
    .filter(({ code }) => disagreements.length === 0 || code !== 'module-conflict')
    .map((problem) => atParent(problem, kept));
  return resolved.ok && disagreements.length === 0 ? resolved : { ok: false, problems: [...disagreements, ...others] };
}

function disagreementOn(key: string, first: Parent, parents: readonly Parent[]): Problem[] {
  const valueIn = ({ resolved }: Parent): unknown => resolved.rules[key];
  const other = parents.find(
    (each) => Object.hasOwn(each.resolved.rules, key) && !sameJson(valueIn(each), valueIn(first)),
  );
  if (!other) return [];
  // Long values are cut short, and may then read the same.
  const values = new Set([first, other].map((each) => quote(valueIn(each))));
  const shown = values.size > 1 ? `: ${[...values].join(' and ')}` : '';
  const message =
    `${quote(first.name)} and ${quote(other.name)} give ${quote(key)} different values${shown}. ` +
    `Under \`rules\`, give ${quote(key)} the value that you want, or drop it with \`${key}: null\`.`;
  return [{ code: 'parent-conflict', path: other.path, message }];
}

/** The definition has no line for an inherited rule, so a problem with one points at the parent that gives it. */
function atParent(problem: Problem, kept: readonly (readonly [string, Parent])[]): Problem {
  const giver = kept.find(([key]) => `${problem.path}.`.startsWith(`${pathOf('rules', key)}.`))?.[1];
  return giver ? { code: problem.code, path: giver.path, message: problem.message } : problem;
}

/** The options that all parents allow, less those with which a player could undo or distort the definition's rules. */
export function inheritedOptions(
  catalogue: Catalogue,
  gameType: GameType,
  { rules = {} }: Definition,
  parents: readonly Parent[],
): string[] {
  const closed = Object.keys(withoutDropped(rules))
    .map(moduleIdOf)
    .flatMap((id) => [id, ...(catalogue.module(gameType.id, id)?.closes ?? [])]);
  return (parents[0]?.options ?? []).filter(
    (id) => !closed.includes(id) && parents.every(({ options }) => options.includes(id)),
  );
}

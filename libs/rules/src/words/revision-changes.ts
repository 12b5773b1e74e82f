import type { Catalogue } from '../catalogue';
import { moduleIdOf } from '../composition/module-instance';
import { getOwn, isPlainObject, sameJson } from '../json';
import type { Variant } from '../variants/resolve-variant';
import { keyInWords, listInWords } from './names';
import { ruleTextsOf, type RuleText } from './rule-text';

/** What a rule is, apart from its examples, and those. */
function partsOf({ resolved: { rules, versions } }: Variant, key: string): [unknown, unknown] {
  const [parameters = null, version] = [getOwn(rules, key), getOwn(versions, moduleIdOf(key))];
  if (!isPlainObject(parameters)) return [[version, parameters], null];
  const { examples = null, ...rest } = parameters as Record<string, unknown>;
  return [[version, rest], examples];
}

function changeOf(rule: RuleText, was: RuleText | undefined, before: Variant, after: Variant): string[] {
  const { key, title, text } = rule;
  if (!was) return [`“${title}” was added: ${text}`];
  if (was.text !== text) return [`“${title}” was changed: ${text} Before: ${was.text}`];
  if (was.title !== title) return [`“${was.title}” was renamed “${title}”.`];
  const [[oldRule, oldExamples], [newRule, newExamples]] = [partsOf(before, key), partsOf(after, key)];
  if (!sameJson(oldRule, newRule)) return [`“${title}” was changed in its details.`];
  return sameJson(oldExamples, newExamples) ? [] : [`The examples of “${title}” were changed.`];
}

/** What a revision changed for the players, in a sentence or two for each thing. Never empty. */
export function revisionChanges(catalogue: Catalogue, before: Variant, after: Variant): string[] {
  const [old, now] = [ruleTextsOf(catalogue, before.resolved), ruleTextsOf(catalogue, after.resolved)];
  const [oldByKey, keys] = [new Map(old.map((rule) => [rule.key, rule])), new Set(now.map(({ key }) => key))];
  const optionsOnlyIn = ({ options }: Variant, other: Variant): string =>
    listInWords(options.filter((id) => !other.options.includes(id)).map((id) => `“${keyInWords(id)}”`));
  const [opened, closed] = [optionsOnlyIn(after, before), optionsOnlyIn(before, after)];
  const { title, description } = after.definition;
  const changes = [
    before.resolved.gameType !== after.resolved.gameType &&
      `It became a game of ${keyInWords(after.resolved.gameType)}.`,
    ...now.flatMap((rule) => changeOf(rule, oldByKey.get(rule.key), before, after)),
    ...old.map((rule) => !keys.has(rule.key) && `“${rule.title}” was taken out: ${rule.text}`),
    opened && `A new game may choose ${opened}.`,
    closed && `A new game may no longer choose ${closed}.`,
    title !== before.definition.title && (title ? `It was renamed “${title}”.` : 'Its title was taken away.'),
    description !== before.definition.description && 'Its description was changed.',
  ].filter((change): change is string => Boolean(change));
  return changes.length > 0 ? changes : ['Nothing changed for the players.'];
}

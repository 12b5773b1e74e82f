import type { Catalogue } from '../catalogue';
import { hasLabel, moduleIdOf } from '../composition/module-instance';
import { sortedKeys, type ResolvedRules } from '../composition/rules';
import { getOwn, isPlainObject } from '../json';
import { selfOf, type RuleModule } from '../rule-module';
import { keyInWords, nameInWords } from './names';

/** One rule of a variant, as a player is told it. */
export interface RuleText {
  readonly key: string;
  readonly title: string;
  readonly text: string;
}

const MAX_LISTED = 12;

function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object' || value === null) return String(value);
  const items = Array.isArray(value)
    ? value.map(valueInWords)
    : Object.entries(value).map(([name, each]) => `${name} ${valueInWords(each)}`);
  const more = items.length > MAX_LISTED ? ` and ${items.length - MAX_LISTED} more` : '';
  return `${items.slice(0, MAX_LISTED).join(', ') || 'none'}${more}`;
}

/** For a module that has no words of its own. */
function summaryWith({ summary }: RuleModule, parameters: unknown): string {
  const given = Object.entries(isPlainObject(parameters) ? parameters : {}).filter(([, value]) => value !== null);
  return [summary, ...given.map(([name, value]) => `${nameInWords(name)}: ${valueInWords(value)}.`)].join(' ');
}

function textOf(key: string, module: RuleModule | undefined, parameters: unknown): RuleText {
  const usual = { key, title: keyInWords(key) };
  if (!module) return { ...usual, text: 'This server lacks the rule, and cannot say what it does.' };
  try {
    const own = module.explainRule?.(parameters, selfOf(key));
    if (typeof own === 'string') return { ...usual, text: own };
    if (typeof own?.title === 'string' && typeof own.text === 'string')
      return { key, title: own.title, text: own.text };
  } catch {
    // A module that throws still has its summary.
  }
  return { ...usual, text: summaryWith(module, parameters) };
}

/** Each rule in words, and then each that one of them may bring into play. A module need not be loaded. */
export function ruleTextsOf(catalogue: Catalogue, { gameType, versions, rules }: ResolvedRules): RuleText[] {
  const pinned = catalogue.gameType(gameType, getOwn(versions, gameType)) ?? gameType;
  const moduleOf = (key: string) => catalogue.module(pinned, moduleIdOf(key), getOwn(versions, moduleIdOf(key)));
  const keys = sortedKeys(rules);
  const activated = keys.flatMap((key) => {
    const { ids = [], parameters } = moduleOf(key)?.activates?.(rules[key]) ?? {};
    return ids.filter((id) => !hasLabel(id)).map((id) => textOf(id, moduleOf(id), parameters));
  });
  return [...keys.map((key) => textOf(key, moduleOf(key), rules[key])), ...activated];
}

import type { RuleMixing } from '@outflank/rules';
import { parse } from 'yaml';
import type { WrittenRule } from './entry';
import { makeRuleText, type RuleText } from './rule-text';

export interface Blank {
  readonly title: string;
  readonly summary: string;
}

/** Where its author starts to type. */
export const FIRST_EXPRESSION = 'bans.0.when';

/** The least that passes a check: a ban that bans nothing. */
export function blankRule(
  { blankParts, cards }: RuleMixing,
  { title, summary }: Blank,
): RuleText & { readonly key: string } {
  const yaml = makeRuleText(cards ? { title, summary } : { summary }) + blankParts;
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return { key: `rule:${words?.join('-').slice(0, 40) ?? 'new'}`, rule: parse(yaml) as WrittenRule, yaml };
}

import { santorini } from '@outflank/santorini';
import { parse } from 'yaml';
import type { WrittenRule } from './entry';
import { makeRuleText, type RuleText } from './rule-text';

export interface Blank {
  readonly title: string;
  readonly summary: string;
}

/** Where its author starts to type. */
export const FIRST_EXPRESSION = 'bans.0.when';

const RULE = `# A ban makes a placement illegal. Other parts can stand beside it, or in its place:
# allow, prefer, mayPass, actions, flips, flipTo, triggers, endings, score, bonus, state.
bans:
  # In place of \`false\`, try \`isCorner\` or \`flips > 3\`.
  - when: false
`;

const CARD = `# A ban takes moves away. Other parts can stand beside it, or in its place:
# turn, actions, prefer, vetoes, triggers, endings, state.
bans:
  - of: step
    whose: enemy
    # In place of \`false\`, try \`target in corners\` or \`rise > 0\`.
    when: false
`;

/** The least that passes a check: a ban that bans nothing. */
export function blankRule(gameType: string, { title, summary }: Blank): RuleText & { readonly key: string } {
  const yaml = gameType === santorini.id ? makeRuleText({ title, summary }) + CARD : makeRuleText({ summary }) + RULE;
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return { key: `rule:${words?.join('-').slice(0, 40) ?? 'new'}`, rule: parse(yaml) as WrittenRule, yaml };
}

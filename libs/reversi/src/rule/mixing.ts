import type { RuleMixing } from '@outflank/rules';

const BLANK = `# A ban makes a placement illegal. Other parts can stand beside it, or in its place:
# allow, prefer, mayPass, actions, flips, flipTo, triggers, endings, score, bonus, state.
bans:
  # In place of \`false\`, try \`isCorner\` or \`flips > 3\`.
  - when: false
`;

const ONE_RULE_ONLY = {
  score: 'both say how the game is scored',
  bonus: 'both add a bonus to the score',
  flipTo: 'both say what an outflanked disc becomes',
};

export const mixing: RuleMixing = {
  blankParts: BLANK,
  clashBetween(a, b) {
    const verb = Object.keys(a.actions ?? {}).find((each) => Object.hasOwn(b.actions ?? {}, each));
    const shared = Object.entries(ONE_RULE_ONLY).find(([part]) => a[part] !== undefined && b[part] !== undefined);
    return shared?.[1] ?? (verb && `both have a move called “${verb}”`);
  },
};

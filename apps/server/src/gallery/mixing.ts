import { RULE_MIXING, type Catalogue, type RuleMixing } from '@outflank/rules';

const PLAIN: RuleMixing = {
  blankParts: `# A ban makes a move illegal. Other parts can stand beside it, or in its place.
bans:
  # In place of \`false\`, write when a move is banned.
  - when: false
`,
};

export function mixingOf(catalogue: Catalogue, id: string): RuleMixing {
  const gameType = catalogue.gameType(id);
  return (gameType && RULE_MIXING.of(gameType)) ?? PLAIN;
}

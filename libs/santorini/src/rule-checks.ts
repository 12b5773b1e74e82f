import type { RuleChecks } from '@outflank/rules';
import type { Card } from './power';
import type { Position } from './shape';

const CARD_SLOTS = ['blueCard', 'whiteCard', 'deck'];

/** Two turns each, of a step and a build. */
const EARLY_PLIES = 8;
const SET_UP_PLIES: Readonly<Record<string, number>> = { draft: 7, place: 4 };

export const ruleChecks: RuleChecks<Position> = {
  earlyPlies: ({ stage }) => EARLY_PLIES + (SET_UP_PLIES[stage.kind] ?? 0),
  partsOf: (slot, value) => {
    if (!CARD_SLOTS.includes(slot)) return undefined;
    const { power, self } = value as Card;
    // `fresh` does nothing by itself: it is the state that the hooks read.
    const hooks = Object.keys(power).filter((hook) => hook !== 'fresh');
    return hooks.map((hook) => ({
      name: `the hook \`${hook}\``,
      without: { power: { ...power, [hook]: undefined }, self },
      isInPlay: ({ cards }) => Object.values(cards).includes(self.key),
    }));
  },
};

import type { RuleChecks } from '@outflank/rules';
import type { Card } from './power';
import { ALL_SEATS } from './seats';
import type { Position } from './shape';
import { usersOf } from './uses';

const CARD_SLOTS = [...ALL_SEATS.map((seat) => `${seat}Card`), 'deck'];

/** Two turns each, of a step and a build. */
const EARLY_PLIES = 8;
const SET_UP_PLIES: Readonly<Record<string, number>> = { draft: 7, place: 4 };

export const ruleChecks: RuleChecks<Position> = {
  earlyPlies: ({ stage }) => EARLY_PLIES + (SET_UP_PLIES[stage.kind] ?? 0),
  partsOf: (slot, value) => {
    if (!CARD_SLOTS.includes(slot)) return undefined;
    const card = value as Card;
    const { power, self } = card;
    // These do nothing by themselves: they are about the state that the hooks read.
    const hooks = Object.keys(power).filter((hook) => hook !== 'fresh' && hook !== 'forgetsWhenMoved');
    return hooks.map((hook) => ({
      name: `the hook \`${hook}\``,
      without: { ...card, power: { ...power, [hook]: undefined } },
      isInPlay: (position) => usersOf(position, ALL_SEATS, self.key).length > 0,
    }));
  },
};

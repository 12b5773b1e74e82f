import type { Objection } from '@outflank/rules';
import { builtInCards } from './built-in-cards';
import { canOffer } from './dealing';
import type { Slots } from './slots';

/** A draft must have an offer with a card for each player, and no ban in it. */
export function check({ draft, players }: Slots): Objection<Slots>[] {
  if (!draft || canOffer(builtInCards, [], draft, players)) return [];
  const message = `The pool needs ${players} cards that go together, one for each player.`;
  return [{ path: ['pool'], message, against: ['draft'] }];
}

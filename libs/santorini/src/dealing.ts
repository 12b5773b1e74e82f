import type { Seat } from '@outflank/rules';
import type { Card, WrittenCard } from './power';
import type { Slots } from './slots';
import { BOTH, type CardText } from './written-card';

/** Every card that these rules can bring into play. */
export const knownCards = ({ blueCard, whiteCard, deck, writtenCards }: Slots): Card[] =>
  [blueCard, whiteCard, ...deck, ...writtenCards].filter((card) => card !== null);

export function isDealtTo({ self: { key }, seat: own }: WrittenCard, seat: Seat, { draft, deal }: Slots): boolean {
  if (draft?.includes(key)) return false;
  return deal && Object.values(deal).includes(key) ? deal[seat] === key : own === seat || own === BOTH;
}

/** The cards that a seat holds from the start. Rules that give it several are refused. */
export function cardsDealtTo(seat: Seat, slots: Slots): Card[] {
  const god = seat === 'blue' ? slots.blueCard : slots.whiteCard;
  return [...(god ? [god] : []), ...slots.writtenCards.filter((card) => isDealtTo(card, seat, slots))];
}

export const cardTextsOf = ({ writtenCards }: Slots): Readonly<Record<string, CardText>> | undefined =>
  writtenCards.length > 0 ? Object.fromEntries(writtenCards.map(({ self, text }) => [self.key, text])) : undefined;

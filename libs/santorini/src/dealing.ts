import type { Seat } from '@outflank/rules';
import type { Card, WrittenCard } from './power';
import { ALL_SEATS } from './seats';
import type { Slots } from './slots';
import { BOTH, type CardText } from './written-card';

function godDealtTo(seat: Seat, slots: Slots): Card[] {
  const known = ALL_SEATS.find((each) => each === seat);
  const god = known && slots[`${known}Card`];
  return god ? [god] : [];
}

/** Every card that these rules can bring into play. */
const knownCards = (slots: Slots): Card[] => [
  ...ALL_SEATS.flatMap((seat) => godDealtTo(seat, slots)),
  ...slots.deck,
  ...slots.writtenCards.map((card) => card.in(slots)),
];

const byKey = new WeakMap<Slots, ReadonlyMap<string, Card>>();

export function cardsByKey(slots: Slots): ReadonlyMap<string, Card> {
  let cards = byKey.get(slots);
  if (!cards) byKey.set(slots, (cards = new Map(knownCards(slots).map((card) => [card.self.key, card]))));
  return cards;
}

export function isDealtTo({ self: { key }, seat: own }: WrittenCard, seat: Seat, { draft, deal }: Slots): boolean {
  if (draft?.includes(key)) return false;
  return deal && Object.values(deal).includes(key) ? deal[seat] === key : own === seat || own === BOTH;
}

/** The cards that a seat holds from the start. Rules that give it several are refused. */
export const cardsDealtTo = (seat: Seat, slots: Slots): Card[] => [
  ...godDealtTo(seat, slots),
  ...slots.writtenCards.filter((card) => isDealtTo(card, seat, slots)),
];

export const cardTextsOf = ({ writtenCards }: Slots): Readonly<Record<string, CardText>> | undefined =>
  writtenCards.length > 0 ? Object.fromEntries(writtenCards.map(({ self, text }) => [self.key, text])) : undefined;

type Bans = ReadonlyMap<string, Pick<Card, 'tags' | 'conflicts'>>;

/** Why these cards cannot be in one game, if they cannot. */
export function banAmong(known: Bans, keys: readonly string[]): string | undefined {
  for (const key of keys)
    for (const [tag, reason] of Object.entries(known.get(key)?.conflicts ?? {}))
      if (keys.some((other) => other !== key && known.get(other)?.tags?.includes(tag))) return reason;
  return undefined;
}

/** Whether an offer that has these cards can be made up to a full one from the pool, with no ban in it. */
export function canOffer(known: Bans, offer: readonly string[], pool: readonly string[], full: number): boolean {
  if (banAmong(known, offer) !== undefined) return false;
  return (
    offer.length >= full ||
    pool.some((card, at) => !offer.includes(card) && canOffer(known, [...offer, card], pool.slice(at + 1), full))
  );
}

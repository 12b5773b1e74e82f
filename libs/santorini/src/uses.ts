import type { Seat } from '@outflank/rules';
import type { Position } from './shape';

type Dealt = Pick<Position, 'cards' | 'uses'>;

/** The cards whose powers the seat has now. That is its own card, unless a card has changed who has which. */
export function powersOf({ cards, uses }: Dealt, seat: Seat): readonly string[] {
  const card = cards[seat];
  return uses?.[seat] ?? (card ? [card] : []);
}

/** The card that shapes the seat's turn. */
export const lastPowerOf = (dealt: Dealt, seat: Seat): string | undefined => powersOf(dealt, seat).at(-1);

export const hasPower = ({ cards, uses }: Dealt, seat: Seat, card: string): boolean =>
  uses?.[seat]?.includes(card) ?? cards[seat] === card;

/** Those of the seats that have the card's power now. */
export const usersOf = (dealt: Dealt, seats: readonly Seat[], card: string): Seat[] =>
  seats.filter((seat) => hasPower(dealt, seat, card));

import { isEvent, type EventOf, type GameEvent, type Seat } from './events';
import { getOwn } from './json';

export interface Draws {
  /** The seats that agree to a draw, from the one that offered it. Empty while no offer stands. */
  readonly offers: readonly Seat[];
  /** How many draws each seat has offered. Accepting is not counted. */
  readonly made: Readonly<Record<Seat, number>>;
}

type DrawEvent = EventOf<'DrawOffered'> | EventOf<'DrawDeclined'>;

export const NO_DRAWS: Draws = { offers: [], made: {} };

/** Such an event changes neither the position, the turn nor a clock, and no game type is given it. */
export const isDrawEvent = (event: GameEvent): event is DrawEvent =>
  isEvent(event, 'DrawOffered') || isEvent(event, 'DrawDeclined');

export const offersMadeBy = ({ made }: Draws, seat: Seat): number => getOwn(made, seat) ?? 0;

export const withoutOffers = ({ made }: Draws): Draws => ({ offers: [], made });

export function evolveDraws(draws: Draws, { type, data: { seat } }: DrawEvent): Draws {
  if (type === 'DrawDeclined') return withoutOffers(draws);
  const { offers, made } = draws;
  return {
    offers: [...offers, seat],
    made: offers.length > 0 ? made : { ...made, [seat]: offersMadeBy(draws, seat) + 1 },
  };
}

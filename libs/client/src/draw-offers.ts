import { describeSeats } from './result-words';
import type { GameState } from './types';

/** An offer, an acceptance, a decline or a withdrawal. None changes the position, the turn or a clock. */
export const isDrawEvent = ({ type }: { readonly type: string }): boolean =>
  type === 'DrawOffered' || type === 'DrawDeclined';

/** Whether an offer waits for the answer of one of these seats. */
export const isOfferedDraw = (
  { drawOffers, out }: Pick<GameState, 'drawOffers' | 'out'>,
  seats: readonly string[],
): boolean => drawOffers.length > 0 && seats.some((seat) => !(seat in out) && !drawOffers.includes(seat));

/** `Black offers a draw.` or `Black offers a draw, and Red agrees.` Null while no offer stands. */
export function describeDrawOffer({ drawOffers }: Pick<GameState, 'drawOffers'>): string | null {
  const [first, ...others] = drawOffers;
  if (first === undefined) return null;
  const agreeing = others.length > 0 ? `, and ${describeSeats(others)} agree${others.length > 1 ? '' : 's'}` : '';
  return `${describeSeats([first])} offers a draw${agreeing}.`;
}

/** What a seat's DrawOffered or DrawDeclined meant, given the seats that agreed before it. */
export function describeDrawEvent(type: string, seat: string, before: readonly string[]): string {
  const offered = before.length > 0 ? 'accepts the draw' : 'offers a draw';
  const declined = before[0] === seat ? 'withdraws the offer of a draw' : 'declines the draw';
  return `${describeSeats([seat])} ${type === 'DrawOffered' ? offered : declined}.`;
}

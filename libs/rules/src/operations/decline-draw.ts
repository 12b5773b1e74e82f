import type { EventOf, Seat } from '../events';
import type { Game } from '../game';
import { teamOf } from '../teams';
import { drawPreconditions, NO_OFFER, playUntouched, seatsSpokenFor, type DrawCommand } from './draw-clauses';
import type { Operation } from './operation';

export interface DeclineDraw extends DrawCommand {
  readonly type: 'DeclineDraw';
}

const drawDeclined = (seat: Seat): EventOf<'DrawDeclined'> => ({ type: 'DrawDeclined', data: { seat } });

export const declineDraw: Operation<DeclineDraw> = {
  summary:
    'Declines or withdraws the offer of a draw, for every seat. A Play or a Pass also declines, if its seat has not agreed and a seat of another side has.',
  preconditions: [
    ...drawPreconditions,
    {
      id: 'no-draw-offer',
      description: 'An offer stands.',
      holds: ({ game }) => game.draws.offers.length > 0,
      explain: () => NO_OFFER,
    },
  ],
  postconditions: [
    {
      id: 'offer-gone',
      description: 'No seat agrees to a draw, and the game goes on.',
      holds: ({ after }) => after.draws.offers.length === 0 && after.status === 'playing',
    },
    playUntouched,
  ],
  perform: (context) => seatsSpokenFor(context).slice(0, 1).map(drawDeclined),
};

/**
 * The event by which the seat on turn declines with its Play or Pass, or null. It is stored, since a fold cannot tell
 * a player's pass from an automatic one, which declines nothing.
 */
export function declinedByMove({ turn, setup }: Game, { draws: { offers } }: Game): EventOf<'DrawDeclined'> | null {
  if (offers.length === 0 || turn === null || offers.includes(turn)) return null;
  return offers.every((seat) => teamOf(setup.teams, turn).includes(seat)) ? null : drawDeclined(turn);
}

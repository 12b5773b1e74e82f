import { offersMadeBy } from '../draws';
import { gameEnded, type EventOf, type Result, type Seat } from '../events';
import { sameJson } from '../json';
import { drawPreconditions, NO_OFFER, playUntouched, seatsSpokenFor, type DrawCommand } from './draw-clauses';
import type { CommandContext, Operation } from './operation';

export interface OfferDraw extends DrawCommand {
  readonly type: 'OfferDraw';
  /** Only accepts, so that an answer to an offer that has gone does not become an offer. */
  readonly accept?: boolean | undefined;
}

export const MAX_DRAW_OFFERS = 3;
export const BOTS_NEVER_AGREE = 'A bot is in this game, and bots never agree to a draw.';

/** It has no score, since the board did not decide it. */
const AGREED: Result = { outcome: 'draw', reason: 'agreed', winners: [], score: null };

const seatsAgreeing = (context: CommandContext<OfferDraw>): Seat[] =>
  seatsSpokenFor(context).filter((seat) => !context.game.draws.offers.includes(seat));

const isUnanimous = (context: CommandContext<OfferDraw>): boolean =>
  context.game.draws.offers.length + seatsAgreeing(context).length === context.game.seats.length;

export const offerDraw: Operation<OfferDraw> = {
  summary: "Offers a draw or accepts one, for all the caller's seats. Once every seat still in has, the game is drawn.",
  preconditions: [
    ...drawPreconditions,
    {
      id: 'draw-not-allowed',
      description: 'No bot is still in the game.',
      holds: ({ game }) => game.seats.every((seat) => !game.players[seat]?.bot),
      explain: () => BOTS_NEVER_AGREE,
    },
    {
      id: 'draw-already-offered',
      description: 'The caller has not yet agreed to the offer that stands.',
      holds: (context) => seatsAgreeing(context).length > 0,
      explain: () => 'You have already agreed to a draw. Wait for an answer, or withdraw.',
    },
    {
      id: 'no-draw-offer',
      description: 'An offer stands, if the caller means only to accept one.',
      holds: ({ game, command }) => !command.accept || game.draws.offers.length > 0,
      explain: () => NO_OFFER,
    },
    {
      id: 'too-many-draw-offers',
      description: `An offer stands, or the caller has made fewer than ${MAX_DRAW_OFFERS} in this game.`,
      holds: (context) => {
        const { draws } = context.game;
        const hasOffersLeft = (seat: Seat): boolean => offersMadeBy(draws, seat) < MAX_DRAW_OFFERS;
        return draws.offers.length > 0 || seatsAgreeing(context).every(hasOffersLeft);
      },
      explain: () =>
        `You have offered a draw ${MAX_DRAW_OFFERS} times, which is the most in one game. You can still accept one.`,
    },
  ],
  postconditions: [
    {
      id: 'agreement-recorded',
      description: "Unless the game has ended, the caller's seats have joined those that agree, and no other has.",
      holds: (change) =>
        change.after.status === 'ended' ||
        sameJson(change.after.draws.offers, [...change.game.draws.offers, ...seatsAgreeing(change)]),
    },
    {
      id: 'drawn-when-all-agree',
      description:
        'The game has ended just if every seat in it agrees: as a draw with no score, for the reason `agreed`.',
      holds: (change) => sameJson(change.after.result, isUnanimous(change) ? AGREED : null),
    },
    playUntouched,
  ],
  perform: (context) => [
    ...seatsAgreeing(context).map((seat): EventOf<'DrawOffered'> => ({ type: 'DrawOffered', data: { seat } })),
    ...(isUnanimous(context) ? [gameEnded(AGREED)] : []),
  ],
};

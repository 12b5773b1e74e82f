import { capitalised, listInWords, z } from '@outflank/rules';
import { COLOURS } from '../board/cell';
import { layoutFor } from '../board/layouts';
import { shutOutSeats, startForEachSeat, tooSmallToStart } from '../more-seats';
import { reversiModule } from '../shape';

export const seats = reversiModule<{ players: number }>({
  id: 'seats',
  version: 1,
  summary: 'Three or four colours play. Unless another rule lays out the board, each starts with as many discs.',
  parameters: z.strictObject({
    players: z.int().min(3).max(4).describe('They take black, white, red and green, in that order.'),
  }),
  example: { players: 4 },
  keepsSymmetry: true,
  explainRule: ({ players }) => `${listInWords(COLOURS.slice(0, players).map(capitalised))} play, in that order.`,
  strategy: ({ players }) => ({ seats: COLOURS.slice(0, players), usualLayout: layoutFor(players) }),
  check: (_, { slots }) => tooSmallToStart(slots),
  warnings: (_, { slots }) => shutOutSeats(slots),
  contract: {
    Start: {
      ensures: [
        {
          id: 'chosen-seats-play',
          description: 'The chosen number of seats play.',
          holds: ({ after }, { players }) => after.seats.length === players,
        },
      ],
      ensuresInstead: { 'crosswise-start': startForEachSeat(() => true) },
    },
  },
});

import { capitalised, listInWords, z } from '@outflank/rules';
import { COLOURS } from '../board/cell';
import { centreFault, centreIs } from '../contracts/start';
import { reversiModule } from '../shape';
import { besideUnlessCapturing, placingBeside } from './place-beside';
import { oneDiscEach } from './rolit-start';

export const rolit = reversiModule<{ players: number }>({
  id: 'rolit',
  version: 1,
  summary:
    'Two to four colours. Capture if you can; otherwise place beside any disc. Play goes on until the board is full.',
  parameters: z.strictObject({
    players: z.int().min(2).max(4).describe('They take black, white, red and green, in that order.'),
  }),
  example: { players: 3 },
  keepsSymmetry: true,
  explainRule: ({ players }) =>
    `${listInWords(COLOURS.slice(0, players).map(capitalised))} play, in that order. Turn discs if you can, and otherwise place beside any disc. Play goes on until the board is full.`,
  strategy: ({ players }) => ({
    seats: COLOURS.slice(0, players),
    layout: oneDiscEach,
    flipless: besideUnlessCapturing,
  }),
  conflicts: { hexagon: 'A hexagon has no four centre squares. `seats` with `place-beside` plays as Rolit does.' },
  contract: {
    Start: {
      ensuresInstead: {
        'crosswise-start': {
          id: 'four-colour-start',
          description: 'The chosen number of seats play, and the centre holds green and red above black and white.',
          holds: (started, { players }) => started.after.seats.length === players && centreIs(started, 'GR', 'XO'),
          explain: (started, { players }) => centreFault(started, 'GR', 'XO') ?? `${players} seats must play.`,
        },
      },
    },
    ...placingBeside,
  },
});

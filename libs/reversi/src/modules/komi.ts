import { isScored, z } from '@outflank/rules';
import { scoreParts } from '../contracts/end';
import { points } from '../parameters';
import { pluralize } from '../pluralize';
import { reversiModule } from '../shape';

export const komi = reversiModule({
  id: 'komi',
  version: 1,
  summary: "Adds points to White's score when play runs out.",
  parameters: z.strictObject({ points: points.describe('Of either sign. A half rules out draws.') }),
  example: { points: 2.5 },
  keepsSymmetry: true,
  explainRule: ({ points }) =>
    `White ${points < 0 ? 'loses' : 'gets'} ${pluralize(Math.abs(points), 'point')} when the game is scored at its end.`,
  shows: (_, { points }) => [{ label: 'Komi', seat: 'white', value: points }],
  strategy: ({ points }) => ({ bonus: ({ seat }) => (seat === 'white' ? points : 0) }),
  explainResult: (_, { points }) => `White’s score includes a komi of ${points}.`,
  contract: {
    End: {
      ensuresInstead: {
        'no-bonus': {
          id: 'white-gets-komi',
          description: 'When play has run out, White gets the chosen points, and nobody else gets any.',
          holds: (ended, { points }) =>
            ended.slots.seats.every((seat) => {
              const due = seat === 'white' && isScored(ended.result) ? points : 0;
              return scoreParts(ended, seat).bonus === due;
            }),
        },
      },
    },
  },
});

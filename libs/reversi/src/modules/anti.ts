import { z } from '@outflank/rules';
import { bestScoreWins } from '../contracts/end';
import { reversiModule } from '../shape';

export const anti = reversiModule({
  id: 'anti',
  version: 1,
  summary: 'The lowest score wins.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  explainRule: () => ({ title: 'Fewest wins', text: 'The lowest score wins.' }),
  strategy: () => ({ rank: (a, b) => a - b }),
  explainResult: () => 'The lowest score wins.',
  contract: {
    End: {
      ensuresInstead: {
        'highest-score-wins': {
          id: 'lowest-score-wins',
          description: 'The lowest score wins, and seats that share it draw.',
          holds: (ended) => bestScoreWins(ended, Math.min),
        },
      },
    },
  },
});

import { z } from '@outflank/rules';
import { inCentre } from '../board/layouts';
import { onlyInCentre } from '../contracts/start';
import { reversiModule } from '../shape';

export const parallelStart = reversiModule({
  id: 'parallel-start',
  version: 1,
  summary: "Starts with White's two discs above Black's two.",
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  explainRule: () => 'The game starts with White’s two discs above Black’s two.',
  strategy: () => ({ layout: inCentre('O', 'O', 'X', 'X') }),
  conflicts: { hexagon: 'A hexagon has no four centre squares. `starting-discs` changes its start.' },
  contract: {
    Start: {
      ensuresInstead: {
        'crosswise-start': {
          id: 'parallel-start',
          description: "The four centre squares hold two of White's discs above two of Black's.",
          ...onlyInCentre('OO', 'XX'),
        },
      },
    },
  },
});

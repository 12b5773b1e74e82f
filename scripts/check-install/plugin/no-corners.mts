import { isCorner, reversiModule } from 'outflank/reversi';
import { z } from 'outflank/rules';

export const noCorners = reversiModule({
  id: 'smoke.no-corners',
  version: 1,
  summary: 'No disc may be placed in a corner.',
  parameters: z.strictObject({ message: z.string().default('No corners.') }),
  strategy: () => ({ forbids: ({ board }, { square }) => isCorner(board, square) }),
  contract: {
    Play: {
      requires: [
        {
          id: 'smoke.corner',
          description: 'The square is not a corner.',
          holds: ({ position, move }) => !isCorner(position.board, move),
          explain: (_attempt, { message }) => message,
        },
      ],
    },
  },
});

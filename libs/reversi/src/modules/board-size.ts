import { z } from '@outflank/rules';
import { MAX_SIDE } from '../board/square';
import { reversiModule } from '../shape';

const side = z.int().min(4).max(MAX_SIDE);

export const boardSize = reversiModule({
  id: 'board-size',
  version: 1,
  summary: 'Plays on a board of another size. On an odd side, the start sits just above or left of the middle.',
  parameters: z.strictObject({ rows: side, columns: side }),
  example: { rows: 6, columns: 6 },
  conflicts: { hexagon: 'A hexagon takes its size from its `side`.' },
  keepsSymmetry: true,
  explainRule: ({ rows, columns }) => `The board has ${rows} rows and ${columns} columns.`,
  strategy: (size) => ({ size }),
  contract: {
    Start: {
      ensuresInstead: {
        'board-is-8-by-8': {
          id: 'board-has-chosen-size',
          description: 'The board has the chosen number of rows and columns.',
          holds: ({ after: { position } }, { rows, columns }) =>
            position.board.rows === rows && position.board.columns === columns,
        },
      },
    },
  },
});

import { z } from '@outflank/rules';
import { LARGEST_SIDE, SMALLEST_SIDE } from '../board/space';
import { santoriniModule } from '../shape';
import { USUAL_BOARD_ONLY } from '../tags';

const side = z.int().min(SMALLEST_SIDE).max(LARGEST_SIDE);

export const boardSize = santoriniModule({
  id: 'board-size',
  version: 1,
  summary: 'Plays on a board of another size.',
  parameters: z.strictObject({ rows: side, columns: side }),
  example: { rows: 6, columns: 6 },
  conflicts: { [USUAL_BOARD_ONLY]: 'That card is for the board of 5 by 5.' },
  explainRule: ({ rows, columns }) => `The board has ${rows} rows and ${columns} columns.`,
  strategy: (size) => ({ size }),
  contract: {
    Start: {
      ensures: [
        {
          id: 'board-has-chosen-size',
          description: 'The board has the chosen number of rows and columns.',
          holds: ({ after: { position } }, { rows, columns }) =>
            position.board.rows === rows && position.board.columns === columns,
        },
      ],
    },
  },
});

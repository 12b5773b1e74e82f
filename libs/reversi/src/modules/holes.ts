import { squaresInWords, z } from '@outflank/rules';
import { HOLE } from '../board/cell';
import { toSquare } from '../board/square';
import { squareNames } from '../parameters';
import { boardAtStart } from '../contracts/effects';
import { reversiModule } from '../shape';

export const holes = reversiModule({
  id: 'holes',
  version: 1,
  summary: 'Cuts squares out of the board. A hole takes no disc, and breaks a line.',
  parameters: z.strictObject({ squares: squareNames.describe('The squares to cut out.') }),
  example: { squares: ['b2', 'e2', 'b5'] },
  keepsSymmetry: true,
  closes: ['board-size'],
  explainRule: ({ squares }) =>
    `${squares.length === 1 ? 'There is a hole' : 'There are holes'} on ${squaresInWords(squares)}. A hole takes no disc, and breaks a line.`,
  strategy: ({ squares }) => ({ holes: squares.map(toSquare) }),
  contract: {
    Start: {
      ensures: [
        {
          id: 'holes-in-place',
          description: 'Each of the chosen squares is a hole.',
          holds: (started, { squares }) => {
            const board = boardAtStart(started);
            return squares.every((square) => board.get(square) === HOLE);
          },
        },
      ],
    },
  },
});

import { z } from '@outflank/rules';
import type { Neighbour } from '../board/geometry';
import { squareAt } from '../board/square';
import { turnsExactly } from '../contracts/lines';
import { reversiModule } from '../shape';

const wrapping: Neighbour = ({ row, column }, [down, across], { rows, columns }) =>
  squareAt((row + down + rows) % rows, (column + across + columns) % columns);

export const torus = reversiModule({
  id: 'torus',
  version: 1,
  summary: 'Lines wrap round at the edges. A line that comes full circle is closed by the disc just placed.',
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  strategy: () => ({ neighbour: wrapping }),
  contract: {
    Play: {
      ensures: [
        {
          id: 'lines-wrap',
          description: 'A line that leaves the board by one edge goes on from the opposite edge.',
          holds: (played) => turnsExactly(played, { neighbour: wrapping }),
        },
      ],
    },
  },
});

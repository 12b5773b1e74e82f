import { z } from '@outflank/rules';
import { isMissingOn, type Direction, type Neighbour } from '../board/geometry';
import { gridOf } from '../board/grid';
import { squareAt, type Size, type Square } from '../board/square';
import { turnsExactly } from '../contracts/lines';
import { reversiModule } from '../shape';

/** Each line comes back at its own other end. Joining a hexagon's opposite sides would make one line of all its cells. */
function roundHexagon(square: Square, [down, across]: Direction, size: Size): Square | null {
  const grid = gridOf(size);
  if (isMissingOn(size, [down, across]) || !grid.has(square)) return null;
  return grid.step(square, [down, across]) ?? grid.line(square, [-down, -across]).at(-1) ?? null;
}

const roundSquares: Neighbour = ({ row, column }, [down, across], { rows, columns }) =>
  squareAt((row + down + rows) % rows, (column + across + columns) % columns);

const wrapping: Neighbour = (square, direction, size) =>
  (size.tiles ? roundHexagon : roundSquares)(square, direction, size);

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
          description:
            'A line that leaves the board by one edge goes on from the opposite edge, or on a hexagon from its own other end.',
          holds: (played) => turnsExactly(played, { neighbour: wrapping }),
        },
      ],
    },
  },
});

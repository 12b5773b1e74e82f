import { squaresInWords, z } from '@outflank/rules';
import { toSquare } from '../board/square';
import { flippedIn } from '../contracts/lines';
import { offBoard, squareNames } from '../parameters';
import { reversiModule } from '../shape';

export const fixedSquares = reversiModule({
  id: 'fixed-squares',
  version: 1,
  summary: 'A disc on one of these squares counts in a line, but never turns. A move must still turn some disc.',
  parameters: z.strictObject({ squares: squareNames.describe('The squares whose discs never turn.') }),
  example: { squares: ['c3', 'f3', 'c6', 'f6'] },
  closes: ['board-size'],
  explainRule: ({ squares }) =>
    `A disc on ${squares.length === 1 ? '' : 'any of '}${squaresInWords(squares)} counts in a line, but never turns. A move must still turn some disc.`,
  shows: (_, { squares }) => [
    { label: 'Never turns', seat: null, squares: Object.fromEntries(squares.map((name) => [name, true])) },
  ],
  strategy: ({ squares }) => ({ fixed: squares.map(toSquare) }),
  check: ({ squares }, { slots }) => offBoard(squares, slots, 'squares'),
  contract: {
    Play: {
      ensures: [
        {
          id: 'fixed-discs-stay',
          description: 'No disc on a fixed square has turned.',
          holds: (played, { squares }) => !flippedIn(played).some(({ name }) => squares.includes(name)),
        },
      ],
    },
  },
});

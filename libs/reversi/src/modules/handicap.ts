import { absentSeat, capitalised, z } from '@outflank/rules';
import { COLOURS, discOf } from '../board/cell';
import { squareAt, type Size, type Square } from '../board/square';
import { boardAtStart } from '../contracts/effects';
import { reversiModule } from '../shape';

const cornersOf = ({ rows, columns }: Size, count: number): Square[] =>
  [squareAt(0, 0), squareAt(rows - 1, columns - 1), squareAt(0, columns - 1), squareAt(rows - 1, 0)].slice(0, count);

export const handicap = reversiModule({
  id: 'handicap',
  version: 1,
  summary: 'Gives one seat discs in the corners at the start.',
  parameters: z.strictObject({
    seat: z.enum(COLOURS).describe('Who gets them.'),
    corners: z.int().min(1).max(4).describe('How many, in the order top left, bottom right, top right, bottom left.'),
  }),
  example: { seat: 'black', corners: 2 },
  keepsSymmetry: true,
  explainRule: ({ seat, corners }) =>
    `${capitalised(seat)} starts with ${corners === 1 ? 'a disc in one corner' : `discs in ${corners} corners`}.`,
  strategy: ({ seat, corners }) => ({
    extraDiscs: (size) => cornersOf(size, corners).map((corner) => [corner, discOf(seat)]),
  }),
  check: ({ seat }, { seats }) => absentSeat(seat, seats),
  contract: {
    Start: {
      ensures: [
        {
          id: 'corners-given',
          description: "That many corners hold the chosen seat's discs.",
          holds: (started, { seat, corners }) => {
            const board = boardAtStart(started);
            return cornersOf(board, corners).every((corner) => board.get(corner) === discOf(seat));
          },
        },
      ],
    },
  },
});

import { absentSeat, capitalised, z } from '@outflank/rules';
import { COLOURS, discOf } from '../board/cell';
import { gridOf } from '../board/grid';
import type { Size, Square } from '../board/square';
import { boardAtStart } from '../contracts/effects';
import { reversiModule } from '../shape';

/** Places among the corners in reading order: each is followed by its opposite. */
const ORDER = [0, -1, 1, -2, 2, -3];

const cornersOf = (size: Size, count: number): Square[] =>
  ORDER.slice(0, count).flatMap((place) => gridOf(size).corners.at(place) ?? []);

export const handicap = reversiModule({
  id: 'handicap',
  version: 1,
  summary: 'Gives one seat discs in the corners at the start.',
  parameters: z.strictObject({
    seat: z.enum(COLOURS).describe('Who gets them.'),
    corners: z
      .int()
      .min(1)
      .max(6)
      .describe(
        'How many, in the order top left, bottom right, top right, bottom left, and on a hexagon left and right.',
      ),
  }),
  example: { seat: 'black', corners: 2 },
  keepsSymmetry: true,
  explainRule: ({ seat, corners }) =>
    `${capitalised(seat)} starts with ${corners === 1 ? 'a disc in one corner' : `discs in ${corners} corners`}.`,
  strategy: ({ seat, corners }) => ({
    extraDiscs: (size) => cornersOf(size, corners).map((corner) => [corner, discOf(seat)]),
  }),
  check: ({ seat, corners }, { seats, slots }) => [
    ...absentSeat(seat, seats),
    ...(corners > 4 && !slots.size.tiles ? [{ message: 'The board has only four corners.', path: ['corners'] }] : []),
  ],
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

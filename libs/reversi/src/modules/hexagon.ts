import { z } from '@outflank/rules';
import { crosswise } from '../board/layouts';
import { middleIs } from '../contracts/start';
import { describeSize } from '../pluralize';
import { reversiModule } from '../shape';

export const hexagon = reversiModule({
  id: 'hexagon',
  version: 1,
  summary: 'Plays on a hexagon of hexagons, with lines in six directions. Six discs start round its empty centre.',
  parameters: z.strictObject({ side: z.int().min(3).max(13).describe('How many cells each of its sides has.') }),
  example: { side: 5 },
  keepsSymmetry: true,
  closes: ['board-size'],
  explainRule: ({ side }) => `The board is a hexagon with ${side} cells on each side. Lines run in six directions.`,
  strategy: ({ side }) => ({ hexagon: side }),
  check: ({ side }, { slots: { size } }) => {
    const message = `A hexagon of side ${side} is written in ${2 * side - 1} rows and columns, not in ${describeSize(size)}.`;
    return size.tiles ? [] : [{ message, against: ['size'] }];
  },
  contract: {
    Start: {
      ensuresInstead: {
        'board-is-8-by-8': {
          id: 'board-is-hexagon',
          description:
            'The board is hexagons, stored on a square of 2 * side - 1 rows. Row r and column c, from 0, is a hole unless side - 1 <= r + c <= 3 * (side - 1).',
          holds: ({ after: { position } }, { side }) => {
            const { tiles, rows, columns, squares } = position.board;
            const outside = squares.filter(({ row, column }) => Math.abs(row + column - 2 * (side - 1)) >= side);
            const isSized = tiles === 'hexagons' && rows === 2 * side - 1 && columns === rows;
            return isSized && !outside.some((square) => position.board.has(square));
          },
        },
        'crosswise-start': {
          id: 'six-disc-start',
          description:
            "Unless another rule lays out the board, six discs alternate round the empty centre, with Black's to its right.",
          applies: ({ slots }) => slots.layout === crosswise,
          holds: (started) => middleIs(started, ['.XO', 'O.X', 'XO.']),
        },
      },
    },
  },
});

import { z, type Situation } from '@outflank/rules';
import { isDisc } from '../board/cell';
import { crosswise } from '../board/layouts';
import type { Size, Square } from '../board/square';
import { flippedIn } from '../contracts/lines';
import { legalMovesAdvice } from '../contracts/advice';
import { onlyInCentre } from '../contracts/start';
import { reversiModule, type Reversi } from '../shape';

const centreOf = (size: Size): Square[] => crosswise(size).map(([square]) => square);

const isOpening = ({ board, placed }: Reversi['position']): boolean => placed < (board.tiles ? 6 : 4);

const opening = ({ position }: Situation<Reversi>): boolean => isOpening(position);

export const freeOpening = reversiModule({
  id: 'free-opening',
  version: 1,
  summary: 'Starts with an empty board. The first four discs, or six on a hexagon, fill the centre and turn nothing.',
  parameters: z.strictObject({}),
  keepsSymmetry: ({ size }) => size.tiles !== undefined || (size.rows % 2 === 0 && size.columns % 2 === 0),
  explainRule: () =>
    'The board starts empty. The first four discs, or six on a hexagon, fill the centre and turn nothing.',
  strategy: () => ({ layout: () => [], opening: (turn) => (isOpening(turn) ? centreOf(turn.board) : null) }),
  check: (_, { slots: { holes, layoutChanges, size } }) => {
    const isCentral = (square: Square): boolean => centreOf(size).includes(square);
    if (holes.flat().some(isCentral))
      return [{ message: 'A hole in the centre would leave the opening unfinished.', against: ['holes'] }];
    return layoutChanges.some(([square, cell]) => isDisc(cell) && isCentral(square))
      ? [{ message: 'A disc in the centre would leave the opening unfinished.', against: ['layoutChanges'] }]
      : [];
  },
  contract: {
    Start: {
      ensuresInstead: {
        'crosswise-start': {
          id: 'empty-start',
          description: 'The board has no starting discs.',
          ...onlyInCentre('..', '..'),
        },
      },
    },
    Play: {
      requiresInstead: {
        'no-flips': {
          id: 'outside-centre',
          description: 'Each of the first discs goes on a square of the usual start.',
          applies: opening,
          holds: ({ position, move }) => centreOf(position.board).includes(move),
          explain: (attempt) =>
            `The first ${attempt.slots.size.tiles ? 'six' : 'four'} discs fill the centre. ${legalMovesAdvice(attempt)}`,
        },
      },
      ensuresInstead: {
        'closed-lines-flip': {
          id: 'opening-turns-nothing',
          description: 'None of those first discs turns another.',
          applies: opening,
          holds: (played) => flippedIn(played).length === 0,
        },
      },
    },
  },
});

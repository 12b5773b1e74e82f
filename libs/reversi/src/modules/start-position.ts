import { z } from '@outflank/rules';
import { EMPTY, HOLE } from '../board/cell';
import { Position } from '../board/position';
import { startingBoardIs } from '../contracts/start';
import { boardRows } from '../parameters';
import { outsideMessage } from '../set-up';
import { reversiModule } from '../shape';
import { unseatedDiscs } from '../unseated-discs';

export const startPosition = reversiModule({
  id: 'start-position',
  version: 1,
  summary: 'Starts from any position, with its own size and holes.',
  parameters: z.strictObject({ board: boardRows }),
  example: { board: ['......', '..O...', '..OOX.', '.XXO..', '...X..', '......'] },
  keepsSymmetry: true,
  explainRule: ({ board }) =>
    `The game starts from a position of its own, on ${board.length} rows and ${board[0]?.length ?? 0} columns.${board.join('').includes(HOLE) ? ' A hole takes no disc, and breaks a line.' : ''}`,
  strategy: ({ board }) => {
    const given = Position.fromRows(board);
    const squareCells = given.squares
      .map((square) => [square, given.get(square)] as const)
      .filter(([, cell]) => cell !== EMPTY);
    return { size: { rows: given.rows, columns: given.columns }, layout: () => squareCells };
  },
  check: ({ board }, { slots }) => {
    const message = outsideMessage(Position.fromRows(board), slots.size);
    return message === null ? [] : [{ message, path: ['board'], against: ['hexagon'] }];
  },
  warnings: ({ board }, { seats }) => unseatedDiscs(board.join(''), seats, () => 'board'),
  contract: {
    Start: {
      waives: ['board-is-8-by-8'],
      ensuresInstead: {
        'crosswise-start': {
          id: 'given-position',
          description: 'The board is the given one, in size and in every square.',
          holds: (started, { board }) => {
            const given = Position.fromRows(board);
            const { rows, columns } = started.after.position.board;
            return (
              rows === given.rows &&
              columns === given.columns &&
              startingBoardIs(started, (square) => given.get(square))
            );
          },
        },
      },
    },
  },
});

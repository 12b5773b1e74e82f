import { firstSeatStarts, type Contract, type Started } from '@outflank/rules';
import { EMPTY, type Cell } from '../board/cell';
import type { Square } from '../board/square';
import type { Reversi } from '../shape';
import { endsWhenAllStuck } from './turn';

/** Whether each square holds what is expected there, leaving aside the squares that other modules change. */
export function startingBoardIs({ after, slots }: Started<Reversi>, expected: (square: Square) => Cell): boolean {
  const { board } = after.position;
  const added = new Set([
    ...slots.layoutChanges.map(([square]) => square),
    ...slots.holes.flat(),
    ...slots.extraDiscs.flatMap((discs) => discs(board).map(([square]) => square)),
  ]);
  return board.squares.every((square) => added.has(square) || board.get(square) === expected(square));
}

/** Whether the board is empty but for these two rows of two in its middle, such as `OX` and `XO`. */
export function centreIs(started: Started<Reversi>, top: string, bottom: string): boolean {
  const { rows, columns } = started.after.position.board;
  const cellAt = ({ row, column }: Square): string | undefined =>
    [top, bottom][row + 1 - (rows >> 1)]?.[column + 1 - (columns >> 1)];
  return startingBoardIs(started, (square) => (cellAt(square) ?? EMPTY) as Cell);
}

export const startContract: Contract<never, Started<Reversi>> = {
  preconditions: [],
  postconditions: [
    {
      id: 'board-is-8-by-8',
      description: 'The board has 8 rows and 8 columns.',
      holds: ({ after: { position } }) => position.board.rows === 8 && position.board.columns === 8,
    },
    {
      id: 'crosswise-start',
      description: "The four centre squares hold two discs of each colour, crosswise, with White's at the top left.",
      holds: (started) => centreIs(started, 'OX', 'XO'),
    },
    firstSeatStarts(),
    endsWhenAllStuck,
  ],
};

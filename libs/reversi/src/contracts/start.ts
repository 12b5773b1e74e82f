import { firstSeatStarts, type Contract, type Started } from '@outflank/rules';
import { COLOURS, DISCS, EMPTY, type Cell } from '../board/cell';
import { gridOf } from '../board/grid';
import { inMiddle } from '../board/layouts';
import type { Square } from '../board/square';
import type { Reversi } from '../shape';
import { boardAtStart, startEffectsRecorded } from './effects';
import { endsWhenAllStuck } from './turn';

type Layout = (square: Square) => Cell;

/** The squares that do not hold what is expected there, leaving aside those that other modules change. */
function straySquares(started: Started<Reversi>, expected: Layout): Square[] {
  const [board, { slots }] = [boardAtStart(started), started];
  const added = new Set([
    ...slots.layoutChanges.map(([square]) => square),
    ...slots.holes.flat(),
    ...slots.extraDiscs.flatMap((discs) => discs(board).map(([square]) => square)),
  ]);
  return gridOf(board).cells.filter((square) => !added.has(square) && board.get(square) !== expected(square));
}

/** Whether each square holds what is expected there, leaving aside the squares that other modules change. */
export const startingBoardIs = (started: Started<Reversi>, expected: Layout): boolean =>
  straySquares(started, expected).length === 0;

function centred({ after }: Started<Reversi>, ...rows: readonly string[]): Layout {
  const discs = new Map(inMiddle(after.position.board, rows));
  return (square) => discs.get(square) ?? EMPTY;
}

/** Whether the board is empty but for these rows in its middle. */
export const middleIs = (started: Started<Reversi>, rows: readonly string[]): boolean =>
  startingBoardIs(started, centred(started, ...rows));

/** Whether the board is empty but for these two rows of two in its middle, such as `OX` and `XO`. */
export const centreIs = (started: Started<Reversi>, top: string, bottom: string): boolean =>
  startingBoardIs(started, centred(started, top, bottom));

const MAX_NAMED = 4;

function describeCell(cell: Cell): string {
  const colour = COLOURS.find((each) => DISCS[each] === cell);
  return colour ?? (cell === EMPTY ? 'empty' : 'a hole');
}

/** Names the squares for which `centreIs` is false. Null if there are none. */
export function centreFault(started: Started<Reversi>, top: string, bottom: string): string | null {
  const { board } = started.after.position;
  const expected = centred(started, top, bottom);
  const stray = straySquares(started, expected);
  if (stray.length === 0) return null;
  const named = stray
    .slice(0, MAX_NAMED)
    .map((square) => `${square.name} is ${describeCell(board.get(square))}, not ${describeCell(expected(square))}`);
  const more = stray.length > MAX_NAMED ? `; and so on, for ${stray.length} squares` : '';
  const advice =
    'Fill the slot `holes` or `extraDiscs` to add to a start, or replace `crosswise-start` to make another.';
  return `At the start, ${named.join('; ')}${more}. ${advice}`;
}

/** The test and the message of a clause that says that the board is empty but for its middle. */
export const onlyInCentre = (top: string, bottom: string) => ({
  holds: (started: Started<Reversi>) => centreIs(started, top, bottom),
  explain: (started: Started<Reversi>) => centreFault(started, top, bottom) ?? '',
});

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
      description:
        "The centre holds two discs of each colour, crosswise, with White's at the top left, and the other squares are empty.",
      ...onlyInCentre('OX', 'XO'),
    },
    startEffectsRecorded,
    firstSeatStarts(),
    endsWhenAllStuck,
  ],
};

import type { RuleFunction } from '@outflank/rules';
import { isInside, MAX_SIDE, squareAt, type Square } from '../board/square';
import { flipsOf, linesOf } from '../flips';
import type { Need, ReversiBounds, RuleContext } from './context';
import { wayOf, type Grid } from './grid';
import { groupsAmong, runsAmong } from './shapes';
import { contentAt, CONTENTS, NONE, NOWHERE } from './values';
import { squaresHolding } from './variables';

type ReversiFunction = RuleFunction<RuleContext, ReversiBounds> & { readonly needs?: Need };

const SQUARES = 'list<square>';
const LISTS = `list<${SQUARES}>`;
const ONE = { square: 'square' };
const STEP = { square: 'square', down: 'int', right: 'int' };

function offset(grid: Grid, square: Square, down: number, right: number): Square {
  if (Math.max(Math.abs(down), Math.abs(right)) > MAX_SIDE || grid.indexOf(square) < 0) return NOWHERE;
  let at = square;
  for (let left = Math.abs(down); left > 0; left--) at = grid.step(at, wayOf(down, 0));
  for (let left = Math.abs(right); left > 0; left--) at = grid.step(at, wayOf(0, right));
  return at;
}

function between(grid: Grid, from: Square, to: Square): readonly Square[] {
  const ray = grid.rays(from)[wayOf(to.row - from.row, to.column - from.column)] ?? [];
  return ray.slice(0, Math.max(0, ray.indexOf(to)));
}

/** What is on a square, as expressions name it. */
export function contentOf({ turn, grid }: RuleContext, square: Square): string {
  const index = grid.indexOf(square);
  return index < 0 ? NONE : contentAt(turn.board.cells, index);
}

const byIndex = <T>(grid: Grid, table: readonly T[], square: Square): T | undefined => {
  const index = grid.indexOf(square);
  return index < 0 ? undefined : table[index];
};

const splitting = {
  takes: { squares: SQUARES },
  gives: LISTS,
  extent: ({ places }: ReversiBounds, [items = 0]: readonly number[]) => [
    Math.min(places, items),
    Math.min(places, items),
  ],
  cost: ({ places }: ReversiBounds, [items = 0]: readonly number[]) => 10 + places / 4 + 12 * items,
};

export const FUNCTIONS: readonly ReversiFunction[] = [
  {
    name: 'at',
    summary: 'What is on the square: `none` for `nowhere`.',
    takes: ONE,
    gives: 'content',
    call: contentOf,
  },
  {
    name: 'count',
    summary: 'How many squares hold this.',
    takes: { content: 'content' },
    gives: 'int',
    cost: ({ places }) => places / 2,
    call: ({ turn }, content: string) => {
      const cell = CONTENTS.get(content);
      return cell ? turn.board.count(cell) : 0;
    },
  },
  {
    name: 'squaresOf',
    summary: 'The squares that hold this.',
    takes: { content: 'content' },
    gives: SQUARES,
    cost: ({ places }) => 4 + places,
    extent: ({ places }) => [places],
    call: ({ turn }, content: string) => {
      const wanted = CONTENTS.get(content);
      return squaresHolding(turn, (cell) => cell === wanted);
    },
  },
  {
    name: 'row',
    summary: 'From 1 at the top, and 0 for `nowhere`.',
    takes: ONE,
    gives: 'int',
    oriented: true,
    call: (_, { row }: Square) => row + 1,
  },
  {
    name: 'column',
    summary: 'From 1 at the left, and 0 for `nowhere`.',
    takes: ONE,
    gives: 'int',
    oriented: true,
    call: (_, { column }: Square) => column + 1,
  },
  {
    name: 'squareAt',
    summary: 'The square in that row and column, or `nowhere`.',
    takes: { row: 'int', column: 'int' },
    gives: 'square',
    oriented: true,
    call: ({ turn }, row: number, column: number) =>
      isInside(turn.board, { row: row - 1, column: column - 1 }) ? squareAt(row - 1, column - 1) : NOWHERE,
  },
  {
    name: 'offset',
    summary: 'The square so many rows down and columns to the right, or `nowhere`. Negative numbers go up and left.',
    takes: STEP,
    gives: 'square',
    oriented: true,
    cost: () => 14,
    call: ({ grid }, square: Square, down: number, right: number) => offset(grid, square, down, right),
  },
  {
    name: 'neighbours',
    summary:
      'The up to eight squares around it. Here and in rays, holes count as squares, and a board that wraps is followed round.',
    takes: ONE,
    gives: SQUARES,
    extent: () => [8],
    call: ({ grid }, square: Square) => byIndex(grid, grid.neighbours, square),
  },
  {
    name: 'sides',
    summary: 'The up to four squares that share a side with it.',
    takes: ONE,
    gives: SQUARES,
    extent: () => [4],
    call: ({ grid }, square: Square) => byIndex(grid, grid.sides, square),
  },
  {
    name: 'ray',
    summary:
      'The squares from the next one to the edge, in the direction that the signs give: `ray(square, -1, 0)` goes up.',
    takes: STEP,
    gives: SQUARES,
    oriented: true,
    cost: () => 2,
    extent: ({ line }) => [line],
    call: ({ grid }, square: Square, down: number, right: number) => grid.rays(square)[wayOf(down, right)],
  },
  {
    name: 'rays',
    summary: 'The rays in all eight directions. Those that lead straight off the board are empty.',
    takes: ONE,
    gives: LISTS,
    extent: ({ line }) => [8, line],
    call: ({ grid }, square: Square) => grid.rays(square),
  },
  {
    name: 'between',
    summary: 'The squares between two that are in a straight line, from the first on. Otherwise none.',
    takes: { from: 'square', to: 'square' },
    gives: SQUARES,
    cost: ({ line }) => 6 + line / 2,
    extent: ({ line }) => [line],
    call: ({ grid }, from: Square, to: Square) => between(grid, from, to),
  },
  {
    name: 'distance',
    summary: "The number of a king's steps between two squares, without wrapping. 0 if either is `nowhere`.",
    takes: { from: 'square', to: 'square' },
    gives: 'int',
    call: (_, from: Square, to: Square) =>
      from === NOWHERE || to === NOWHERE ? 0 : Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column)),
  },
  {
    name: 'runs',
    summary: 'The unbroken rows, columns and diagonals of two or more of these squares, each as long as it goes.',
    takes: { squares: SQUARES },
    gives: LISTS,
    cost: ({ places }, [items = 0]) => 10 + places / 4 + 24 * items,
    extent: ({ places, line }, [items = 0]) => [2 * Math.min(places, items), Math.min(line + 1, items)],
    call: ({ grid }, squares: readonly Square[]) => runsAmong(grid, squares),
  },
  {
    name: 'groups',
    summary: 'These squares, split into the groups that are joined by their sides.',
    ...splitting,
    call: ({ grid }, squares: readonly Square[]) => groupsAmong(grid, squares, grid.sides),
  },
  {
    name: 'clusters',
    summary: 'These squares, split into the groups that are joined by their sides or corners.',
    ...splitting,
    call: ({ grid }, squares: readonly Square[]) => groupsAmong(grid, squares, grid.neighbours),
  },
  {
    name: 'linesAt',
    summary: "The lines that the seat's disc on the square would outflank, whatever is there now.",
    takes: ONE,
    gives: LISTS,
    cost: ({ ways, reach }) => 8 + 2 * ways + reach,
    extent: ({ ways, line }) => [ways, line],
    call: ({ turn, grid }, square: Square) => (grid.indexOf(square) < 0 ? [] : linesOf(turn, square)),
  },
  {
    name: 'flipsAt',
    summary: "The discs that the seat's disc on the square would flip, under all the rules.",
    takes: ONE,
    gives: SQUARES,
    needs: 'flipsAt',
    cost: ({ flipping }) => flipping,
    extent: ({ reach }) => [reach],
    call: ({ turn, grid }, square: Square) => (grid.indexOf(square) < 0 ? [] : flipsOf(turn, square)),
  },
];

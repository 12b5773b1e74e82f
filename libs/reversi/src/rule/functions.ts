import { distanceOn } from '@outflank/coordinates';
import { teamOf, type RuleFunction } from '@outflank/rules';
import { HOLE } from '../board/cell';
import { isInside, MAX_SIDE, squareAt, type Square } from '../board/square';
import { flipsOf, linesOf } from '../flips';
import type { Need, ReversiBounds, RuleContext } from './context';
import { wayOf, type GridTables } from './grid-tables';
import { contentAt, CONTENTS, NONE, NOWHERE } from './values';
import { squaresHolding } from './variables';

type ReversiFunction = RuleFunction<RuleContext, ReversiBounds> & { readonly needs?: Need };

const SQUARES = 'list<square>';
const LISTS = `list<${SQUARES}>`;
const ONE = { square: 'square' };
const STEP = { square: 'square', down: 'int', right: 'int' };

function offset(tables: GridTables, square: Square, down: number, right: number): Square {
  if (Math.max(Math.abs(down), Math.abs(right)) > MAX_SIDE || tables.indexOf(square) < 0) return NOWHERE;
  let at = square;
  // On a hexagon, the way along a column and then a row could leave the board, where the diagonal does not.
  const across = tables.grid.layout.side && down * right < 0 ? Math.min(Math.abs(down), Math.abs(right)) : 0;
  for (let left = across; left > 0; left--) at = tables.step(at, wayOf(down, right));
  for (let left = Math.abs(down) - across; left > 0; left--) at = tables.step(at, wayOf(down, 0));
  for (let left = Math.abs(right) - across; left > 0; left--) at = tables.step(at, wayOf(0, right));
  return at;
}

function between(tables: GridTables, from: Square, to: Square): readonly Square[] {
  const ray = tables.ray(from, to.row - from.row, to.column - from.column);
  return ray.slice(0, Math.max(0, ray.indexOf(to)));
}

/** What is on a square, as expressions name it. */
export function contentOf({ turn, tables }: RuleContext, square: Square): string {
  const index = tables.indexOf(square);
  return index < 0 ? NONE : contentAt(turn.board.cells, index);
}

const byIndex = <T>(tables: GridTables, table: readonly T[], square: Square): T | undefined => {
  const index = tables.indexOf(square);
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
    call: ({ turn: { board }, tables }, content: string) => {
      const cell = CONTENTS.get(content);
      const outside = cell === HOLE ? board.cells.length - tables.grid.cells.length : 0;
      return cell ? board.count(cell) - outside : 0;
    },
  },
  {
    name: 'squaresOf',
    summary: 'The squares that hold this.',
    takes: { content: 'content' },
    gives: SQUARES,
    cost: ({ places }) => 4 + places,
    extent: ({ places }) => [places],
    call: ({ turn, tables }, content: string) => {
      const wanted = CONTENTS.get(content);
      const squares = squaresHolding(turn, (cell) => cell === wanted);
      return wanted === HOLE ? tables.distinct(squares) : squares;
    },
  },
  {
    name: 'partnerOf',
    summary: "The seat's partner in a team game, and otherwise `none`.",
    takes: { seat: 'content' },
    gives: 'content',
    cost: () => 4,
    call: ({ turn }, seat: string) => teamOf(turn.slots.teams, seat).find((other) => other !== seat) ?? NONE,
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
    call: ({ tables }, square: Square, down: number, right: number) => offset(tables, square, down, right),
  },
  {
    name: 'neighbours',
    summary:
      'The up to eight squares around it, or six on a hexagon. Here and in rays, holes count as squares, and a board that wraps is followed round.',
    takes: ONE,
    gives: SQUARES,
    extent: () => [8],
    call: ({ tables }, square: Square) => byIndex(tables, tables.neighbours, square),
  },
  {
    name: 'sides',
    summary: 'The up to four squares that share a side with it. On a hexagon, these are its neighbours.',
    takes: ONE,
    gives: SQUARES,
    extent: ({ tiles }) => [tiles ? 6 : 4],
    call: ({ tables }, square: Square) => byIndex(tables, tables.sides, square),
  },
  {
    name: 'ray',
    summary:
      'The squares from the next one to the edge, in the direction that the signs give: `ray(square, -1, 0)` goes up. On a hexagon, it is empty if both signs are the same.',
    takes: STEP,
    gives: SQUARES,
    oriented: true,
    cost: () => 2,
    extent: ({ line }) => [line],
    call: ({ tables }, square: Square, down: number, right: number) => tables.ray(square, down, right),
  },
  {
    name: 'rays',
    summary:
      'The rays in all eight directions, or the six of a hexagon. Those that lead straight off the board are empty.',
    takes: ONE,
    gives: LISTS,
    extent: ({ line }) => [8, line],
    call: ({ tables }, square: Square) => tables.rays(square),
  },
  {
    name: 'between',
    summary: 'The squares between two that are in a straight line, from the first on. Otherwise none.',
    takes: { from: 'square', to: 'square' },
    gives: SQUARES,
    cost: ({ line }) => 6 + line / 2,
    extent: ({ line }) => [line],
    call: ({ tables }, from: Square, to: Square) => between(tables, from, to),
  },
  {
    name: 'distance',
    summary:
      'The fewest steps from neighbour to neighbour between two squares, without wrapping. 0 if either is `nowhere`.',
    takes: { from: 'square', to: 'square' },
    gives: 'int',
    call: ({ tables }, from: Square, to: Square) =>
      from === NOWHERE || to === NOWHERE ? 0 : distanceOn(tables.grid.layout, from, to),
  },
  {
    name: 'runs',
    summary: 'The unbroken rows, columns and diagonals of two or more of these squares, each as long as it goes.',
    takes: { squares: SQUARES },
    gives: LISTS,
    cost: ({ places }, [items = 0]) => 10 + places / 4 + 24 * items,
    extent: ({ places, line }, [items = 0]) => [2 * Math.min(places, items), Math.min(line + 1, items)],
    call: ({ tables }, squares: readonly Square[]) => tables.runs(squares),
  },
  {
    name: 'groups',
    summary: 'These squares, split into the groups that are joined by their sides.',
    ...splitting,
    call: ({ tables }, squares: readonly Square[]) => tables.groups(squares, tables.sides),
  },
  {
    name: 'clusters',
    summary: 'These squares, split into the groups that are joined by their sides or corners.',
    ...splitting,
    call: ({ tables }, squares: readonly Square[]) => tables.groups(squares, tables.neighbours),
  },
  {
    name: 'linesAt',
    summary: "The lines that the seat's disc on the square would outflank, whatever is there now.",
    takes: ONE,
    gives: LISTS,
    cost: ({ ways, reach }) => 8 + 2 * ways + reach,
    extent: ({ ways, line }) => [ways, line],
    call: ({ turn, tables }, square: Square) => (tables.indexOf(square) < 0 ? [] : linesOf(turn, square)),
  },
  {
    name: 'flipsAt',
    summary: "The discs that the seat's disc on the square would flip, under all the rules.",
    takes: ONE,
    gives: SQUARES,
    needs: 'flipsAt',
    cost: ({ flipping }) => flipping,
    extent: ({ reach }) => [reach],
    call: ({ turn, tables }, square: Square) => (tables.indexOf(square) < 0 ? [] : flipsOf(turn, square)),
  },
];

import { Language, quote, type Objection, type Variables } from '@outflank/rules';
import { discOf, EMPTY } from './board/cell';
import { isCorner, isEdge } from './board/grid';
import { opposingDiscs } from './opposing-discs';
import type { Placement, Slots, Turn } from './slots';

export type PlacementContext = readonly [turn: Turn, placement: Placement];

interface Counts {
  readonly empties: number;
  readonly mine: number;
  readonly theirs: number;
  readonly myCorners: number;
  readonly myEdges: number;
}

/** Listing moves evaluates every square of one turn, so its board is counted once. */
const counted = new WeakMap<Turn, Counts>();

function countsOf(turn: Turn): Counts {
  let counts = counted.get(turn);
  if (counts) return counts;
  const { board } = turn;
  const disc = discOf(turn.seat);
  const mine = board.squares.filter((_, index) => board.cells[index] === disc);
  counts = {
    empties: board.count(EMPTY),
    mine: mine.length,
    theirs: opposingDiscs(turn).length,
    myCorners: mine.filter((square) => isCorner(board, square)).length,
    myEdges: mine.filter((square) => isEdge(board, square)).length,
  };
  counted.set(turn, counts);
  return counts;
}

const ofBoard: Variables<readonly [Turn, Placement?]> = {
  rows: { summary: "The board's height.", read: ([{ board }]) => board.rows },
  columns: { summary: "The board's width.", read: ([{ board }]) => board.columns },
  empties: { summary: 'How many squares are empty. A hole is not.', read: ([turn]) => countsOf(turn).empties },
  placed: {
    summary: 'How many discs all seats have placed, without the starting ones.',
    read: ([{ placed }]) => placed,
  },
  mine: { summary: 'How many discs the seat has.', read: ([turn]) => countsOf(turn).mine },
  theirs: {
    summary: "How many discs all the other seats have, without a partner's.",
    read: ([turn]) => countsOf(turn).theirs,
  },
  myCorners: { summary: "How many of the seat's discs are in corners.", read: ([turn]) => countsOf(turn).myCorners },
  myEdges: {
    summary: "How many of the seat's discs are on the rim, corners included.",
    read: ([turn]) => countsOf(turn).myEdges,
  },
};

const caseFault = (text: string): string | null =>
  text === text.toLowerCase() ? null : `Seats and squares are in lower case, so write ${quote(text.toLowerCase())}`;

/** Expressions that give a number for one seat. */
export const aboutSeat = new Language<readonly [Turn], 'number'>(
  {
    string: { seat: { summary: 'The seat that is being scored, such as `"black"`.', read: ([{ seat }]) => seat } },
    int: ofBoard,
  },
  'number',
  caseFault,
);

/** Expressions that are true or false of one placement. */
export const aboutPlacement = new Language<PlacementContext, 'bool'>(
  {
    string: {
      seat: { summary: 'The mover, such as `"black"`.', read: ([{ seat }]) => seat },
      square: { summary: 'The placement\'s square, such as `"d3"`.', read: ([, { square }]) => square.name },
    },
    int: {
      ...ofBoard,
      row: { summary: 'The row of `square`, from 1 at the top.', read: ([, { square }]) => square.row + 1 },
      column: { summary: 'The column of `square`, from 1 at the left.', read: ([, { square }]) => square.column + 1 },
      flips: { summary: 'How many discs the placement flips.', read: ([, { flips }]) => flips.length },
    },
    bool: {
      isCorner: {
        summary: 'Whether `square` is a corner.',
        read: ([{ board }, { square }]) => isCorner(board, square),
      },
      isEdge: {
        summary: 'Whether `square` is on the rim, corners included.',
        read: ([{ board }, { square }]) => isEdge(board, square),
      },
    },
  },
  'bool',
  caseFault,
);

/** A few milliseconds. Every forbidding rule is evaluated for every square, each time that moves are listed. */
const MAX_STEPS_PER_LISTING = 200_000;

/** For the `check` of a module that forbids by an `expression`: each such rule gets an equal share of the budget. */
export function tooCostly(cost: number, { size, forbids }: Slots): Objection<Slots>[] {
  const squares = size.rows * size.columns;
  const most = Math.floor(MAX_STEPS_PER_LISTING / squares / forbids.length);
  if (cost <= most) return [];
  const message =
    `The expression takes up to ${cost} steps. With ${forbids.length} forbidding on ${squares} squares, ` +
    `each may take ${most}. Shorten it, or use fewer rules.`;
  return [{ message, path: ['expression'] }];
}

import { seatsAfter, teamOf, type Variable } from '@outflank/rules';
import { discOf, EMPTY, HOLE } from '../board/cell';
import { isCorner, isEdge } from '../board/grid';
import { toSquare, type Square } from '../board/square';
import { captures } from '../flips';
import { historyOf } from '../history';
import { canPlace, legalMoves } from '../moves';
import { opposingDiscs } from '../opposing-discs';
import type { History, Turn } from '../slots';
import type { Need, ReversiBounds, RuleContext } from './context';
import { NOWHERE } from './values';

export type ReversiVariable = Variable<RuleContext, ReversiBounds> & { readonly needs?: Need };
type Details = Pick<ReversiVariable, 'needs' | 'misnamed' | 'oriented' | 'cost' | 'extent'>;

const variable = (
  name: string,
  gives: string,
  summary: string,
  read: ReversiVariable['read'],
  details: Details = {},
): ReversiVariable => ({
  name,
  gives,
  summary,
  read,
  ...details,
});

const SQUARES = 'list<square>';
const counting: Details = { cost: ({ places }) => places / 2 };
const anySquares: Details = { extent: ({ places }) => [places] };
const listing: Details = { cost: ({ places }) => places, ...anySquares };

export function squaresHolding({ board }: Turn, test: (cell: string) => boolean): Square[] {
  return board.squares.filter((_, index) => test(board.cells.charAt(index)));
}

const myCount = ({ board, seat }: Turn, squares: readonly Square[]): number =>
  squares.filter((square) => board.get(square) === discOf(seat)).length;

function myDiscs(turn: Turn): Square[] {
  const mine = discOf(turn.seat);
  return squaresHolding(turn, (cell) => cell === mine);
}

const emptySquares = (turn: Turn): Square[] => squaresHolding(turn, (cell) => cell === EMPTY);

const OF_BOARD = [
  variable('seat', 'content', 'The mover: the seat that moves, has moved or is being scored.', ({ turn }) => turn.seat),
  variable(
    'opponent',
    'content',
    'The first seat after `seat` in turn order that is not its partner.',
    ({ turn: { seats, seat, slots } }) =>
      seatsAfter(seats, seat).find((other) => !teamOf(slots.teams, seat).includes(other)) ?? seat,
    { cost: () => 4 },
  ),
  variable('seats', 'list<content>', 'The seats still in the game, in turn order.', ({ turn }) => turn.seats, {
    extent: ({ seats }) => [seats],
  }),
  variable('rows', 'int', "The board's height.", ({ turn }) => turn.board.rows, { oriented: true }),
  variable('columns', 'int', "The board's width.", ({ turn }) => turn.board.columns, { oriented: true }),
  variable(
    'placed',
    'int',
    'How many discs all seats have placed, without the starting ones. In effects and endings, the move that has just been made counts.',
    ({ turn }) => turn.placed,
  ),
  variable('mine', 'int', 'How many discs the seat has.', ({ turn }) => turn.board.count(discOf(turn.seat)), counting),
  variable(
    'theirs',
    'int',
    "How many discs all the other seats have, without a partner's.",
    ({ turn }) => opposingDiscs(turn).length,
    {
      cost: ({ places }) => places,
    },
  ),
  variable(
    'empties',
    'int',
    'How many squares are empty. A hole is not.',
    ({ turn }) => turn.board.count(EMPTY),
    counting,
  ),
  variable(
    'myCorners',
    'int',
    "How many of the seat's discs are in corners.",
    ({ turn, tables }) => myCount(turn, tables.grid.corners),
    {
      cost: () => 16,
    },
  ),
  variable(
    'myEdges',
    'int',
    "How many of the seat's discs are on the rim, corners included.",
    ({ turn, tables }) => myCount(turn, tables.grid.rim),
    {
      cost: ({ places }) => 2 * places,
    },
  ),
  variable(
    'squares',
    SQUARES,
    'Every square in reading order, holes included.',
    ({ tables }) => tables.grid.cells,
    anySquares,
  ),
  variable('corners', SQUARES, 'The four corners, or the six of a hexagon.', ({ tables }) => tables.grid.corners, {
    extent: ({ tiles }) => [tiles ? 6 : 4],
  }),
  variable('rim', SQUARES, 'The squares of the border, corners included.', ({ tables }) => tables.grid.rim, {
    extent: ({ rows, columns }) => [2 * (rows + columns)],
  }),
  variable(
    'centre',
    SQUARES,
    'The middle squares: four, or fewer if a side is odd. A hexagon has one.',
    ({ tables }) => tables.grid.centre,
    {
      extent: () => [4],
    },
  ),
  variable('allRows', `list<${SQUARES}>`, 'The squares of each row, from the top.', ({ tables }) => tables.allRows, {
    extent: ({ rows, columns }) => [rows, columns],
    oriented: true,
  }),
  variable(
    'allColumns',
    `list<${SQUARES}>`,
    'The squares of each column, from the left.',
    ({ tables }) => tables.allColumns,
    { extent: ({ rows, columns }) => [columns, rows], oriented: true },
  ),
  variable(
    'discs',
    SQUARES,
    'The squares of all discs.',
    ({ turn }) => squaresHolding(turn, (cell) => cell !== EMPTY && cell !== HOLE),
    listing,
  ),
  variable('emptySquares', SQUARES, 'The empty squares.', ({ turn }) => emptySquares(turn), listing),
  variable('myDiscs', SQUARES, "The squares of the seat's discs.", ({ turn }) => myDiscs(turn), listing),
  variable(
    'theirDiscs',
    SQUARES,
    "The squares of all the other seats' discs, without a partner's.",
    ({ turn }) => opposingDiscs(turn),
    listing,
  ),
  variable(
    'outflanking',
    SQUARES,
    'The empty squares on which the seat would flip something, legal or not.',
    ({ turn }) => emptySquares(turn).filter((square) => captures(turn, square)),
    {
      ...anySquares,
      needs: 'flipsAt',
      cost: ({ places, flipping }) => places * flipping,
    },
  ),
  variable('placements', SQUARES, "The seat's legal placements.", ({ turn }) => legalMoves(turn), {
    ...anySquares,
    needs: 'placements',
    cost: ({ listing }) => listing,
  }),
  variable('canPlace', 'bool', 'Whether the seat has a legal placement.', ({ turn }) => canPlace(turn), {
    needs: 'placements',
    cost: ({ listing }) => listing,
  }),
];

/** A trigger says `after: placement`, but the ply is named as a verb is. */
const MISNAMED_ACTIONS = { placement: 'place' };

const recalling: Details = { cost: () => 4 };

/** Each is remembered only in games whose rules use it. */
export const OF_HISTORY: readonly (ReversiVariable & { readonly name: keyof History })[] = [
  variable(
    'lastSquare',
    'square',
    'Where the latest disc was placed, by any seat. At first, `nowhere`.',
    ({ turn }) => toSquare(historyOf(turn, 'lastSquare') ?? NOWHERE),
    { ...recalling, oriented: true },
  ),
  variable(
    'lastFlipped',
    SQUARES,
    'The discs that the latest placement flipped.',
    ({ turn }) => historyOf(turn, 'lastFlipped').map(toSquare),
    {
      cost: ({ reach }) => 4 + 2 * reach,
      extent: ({ reach }) => [reach],
      oriented: true,
    },
  ),
  variable(
    'lastAction',
    'string',
    'The `action` of the latest ply. At first, `"start"`.',
    ({ turn }) => historyOf(turn, 'lastAction'),
    { ...recalling, misnamed: MISNAMED_ACTIONS },
  ),
  variable(
    'passes',
    'int',
    'How many of the latest plies in a row were passes.',
    ({ turn }) => historyOf(turn, 'passes'),
    recalling,
  ),
  variable(
    'turns',
    'int',
    'How many turns all seats have finished. A turn finishes after its endings are judged.',
    ({ turn }) => historyOf(turn, 'turns'),
    recalling,
  ),
  variable(
    'turnMoves',
    'int',
    'How many plies the seat has made in its unfinished turn.',
    ({ turn }) => historyOf(turn, 'turnMoves'),
    recalling,
  ),
] as (ReversiVariable & { name: keyof History })[];

const OF_MOVE = [
  variable(
    'square',
    'square',
    "The placement's square or the action's first, and otherwise `nowhere`.",
    ({ square }) => square,
    { needs: 'square' },
  ),
  variable('row', 'int', 'The row of `square`, from 1 at the top.', ({ square }) => square.row + 1, {
    needs: 'square',
    oriented: true,
  }),
  variable('column', 'int', 'The column of `square`, from 1 at the left.', ({ square }) => square.column + 1, {
    needs: 'square',
    oriented: true,
  }),
  variable('isCorner', 'bool', 'Whether `square` is a corner.', ({ turn, square }) => isCorner(turn.board, square), {
    needs: 'square',
  }),
  variable(
    'isEdge',
    'bool',
    'Whether `square` is on the rim, corners included.',
    ({ turn, square }) => isEdge(turn.board, square),
    {
      needs: 'square',
    },
  ),
  variable(
    'flipped',
    SQUARES,
    'The discs that the placement itself flips. None for an action or a pass.',
    ({ flips }) => flips,
    { needs: 'flipped', extent: ({ reach }) => [reach] },
  ),
  variable('flips', 'int', 'The size of `flipped`.', ({ flips }) => flips.length, { needs: 'flipped' }),
  variable(
    'lines',
    `list<${SQUARES}>`,
    'The lines of discs that the placement outflanks, each from its square outwards.',
    ({ lines }) => lines,
    { needs: 'lines', extent: ({ ways, line }) => [ways, line] },
  ),
  variable(
    'action',
    'string',
    '`"place"`, `"pass"`, `"start"` or the verb of an action.',
    ({ ply }) => ply?.action ?? '',
    { needs: 'ply', misnamed: MISNAMED_ACTIONS },
  ),
  variable(
    'target',
    'square',
    "The action's second square, and otherwise `nowhere`.",
    ({ ply }) => ply?.squares[1] ?? NOWHERE,
    { needs: 'ply' },
  ),
  variable(
    'changed',
    SQUARES,
    'The squares that hold something else than before the ply.',
    ({ turn, ply }) => turn.board.changedSince((ply?.before ?? turn).board),
    { ...listing, needs: 'ply' },
  ),
  variable(
    'wave',
    SQUARES,
    "In a trigger's first round, `flipped` or what the action set. Then the squares that the last round changed and that were in no earlier wave.",
    ({ wave }) => wave,
    { extent: ({ wave }) => [wave], needs: 'wave' },
  ),
  variable('it', 'square', 'The square that is being given its new content or value.', ({ it }) => it, { needs: 'it' }),
  variable('next', 'content', 'The seat on turn after the ply, or `none` if the game has ended.', ({ next }) => next, {
    needs: 'next',
  }),
];

export const VARIABLES: readonly ReversiVariable[] = [...OF_BOARD, ...OF_HISTORY, ...OF_MOVE];

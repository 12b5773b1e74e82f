import { PASS, seatsAfter, teamOf, type Variable } from '@outflank/rules';
import { cellsIn, isAction, START, verbOf } from '../move-text';
import { HOLE } from '../position';
import { NOWHERE, type GameBounds, type Need, type RuleContext } from './context';

type GameVariable = Variable<RuleContext, GameBounds> & { readonly needs?: Need };
type Details = Pick<GameVariable, 'needs' | 'oriented' | 'cost' | 'extent'>;

const CELLS = 'list<cell>';
/** A move is taken to name no more cells than this. */
const PICKED = 8;

const variable = (name: string, gives: string, summary: string, read: GameVariable['read'], details: Details = {}) => ({
  name,
  gives,
  summary,
  read,
  ...details,
});

const anyCells: Details = { extent: ({ places }) => [places] };
const counting: Details = { cost: ({ places }) => 2 * places };
const listing: Details = { ...counting, ...anyCells };
const ofMove: Details = { needs: 'move', cost: () => 20 };

const mine = ({ now }: RuleContext): string[] => now.position.cellsOf(now.turn);

function theirs({ now: { position, turn, slots } }: RuleContext): string[] {
  const partners = teamOf(slots.teams, turn);
  return position.grid.cells.filter((cell) => !partners.includes(position.ownerOf(cell) ?? turn));
}

/** The cells of the first way to pick the move. */
export function pickedIn({ game, attempt }: RuleContext): readonly string[] {
  if (!attempt || attempt.move === PASS || attempt.move === START) return [];
  return isAction(attempt.move) ? cellsIn(attempt.move, attempt.position.grid) : (game.picks(attempt)[0] ?? []);
}

const cellOf = (context: RuleContext): string => pickedIn(context).at(-1) ?? NOWHERE;

function actionOf({ attempt }: RuleContext): string {
  const move = attempt?.move ?? START;
  return move === PASS || move === START ? move : isAction(move) ? verbOf(move) : 'move';
}

const OF_BOARD = [
  variable('seat', 'piece', 'The mover: the seat that moves, has moved or is being scored.', ({ now }) => now.turn),
  variable(
    'opponent',
    'piece',
    'The seat after `seat` in turn order.',
    ({ now }) => seatsAfter(now.seats, now.turn)[0],
    {
      cost: () => 4,
    },
  ),
  variable('seats', 'list<piece>', 'The seats still in the game, in turn order.', ({ now }) => now.seats, {
    extent: ({ seats }) => [seats],
  }),
  variable(
    'midTurn',
    'bool',
    'Whether the seat has made a move after which its turn goes on, as in a multiple jump.',
    ({ now }) => now.midTurn === true,
  ),
  variable('rows', 'int', "The board's height.", ({ now }) => now.position.grid.layout.rows, { oriented: true }),
  variable('columns', 'int', "The board's width.", ({ now }) => now.position.grid.layout.columns, { oriented: true }),
  variable('mine', 'int', 'How many pieces the seat has, of any kind.', (context) => mine(context).length, counting),
  variable('theirs', 'int', 'How many pieces its enemies have.', (context) => theirs(context).length, counting),
  variable(
    'empties',
    'int',
    'How many cells are empty. A hole is not.',
    ({ now }) => now.position.empties.length,
    counting,
  ),
  variable(
    'points',
    'double',
    "The seat's score as the game itself counts it, or 0.",
    ({ game, now }) => game.score(now, now.turn) ?? 0,
    counting,
  ),
  variable(
    'moveCount',
    'int',
    'How many moves the game gives the seat, before any rule adds or takes one.',
    ({ game, now }) => game.moves(now).length,
    { cost: ({ moves }) => 8 * moves },
  ),
  variable(
    'cells',
    CELLS,
    'Every cell in reading order, holes included.',
    ({ now }) => now.position.grid.cells,
    anyCells,
  ),
  variable('corners', CELLS, "The board's corners.", ({ now }) => now.position.grid.corners, { extent: () => [6] }),
  variable('rim', CELLS, 'The cells of the border, corners included.', ({ now }) => now.position.grid.rim, {
    extent: ({ line }) => [4 * line],
  }),
  variable('centre', CELLS, 'The one, two or four middle cells.', ({ now }) => now.position.grid.centre, {
    extent: () => [4],
  }),
  variable(
    'pieces',
    CELLS,
    'The cells of all pieces, with or without an owner.',
    ({ now: { position } }) => position.grid.cells.filter((cell) => (position.at(cell) ?? HOLE) !== HOLE),
    listing,
  ),
  variable('emptyCells', CELLS, 'The empty cells.', ({ now }) => now.position.empties, listing),
  variable('myPieces', CELLS, "The cells of the seat's pieces.", mine, listing),
  variable('theirPieces', CELLS, "The cells of its enemies' pieces.", theirs, listing),
];

const OF_MOVE = [
  variable(
    'move',
    'string',
    'The move as it is written, or `"pass"` or `"start"`.',
    ({ attempt }) => attempt?.move ?? '',
    {
      needs: 'move',
      oriented: true,
    },
  ),
  variable('picked', CELLS, 'The cells that a player picks to make the move, in order.', pickedIn, {
    ...ofMove,
    extent: () => [PICKED],
  }),
  variable('cell', 'cell', 'The last of `picked`, which is where most moves end, or `nowhere`.', cellOf, ofMove),
  variable(
    'origin',
    'cell',
    'The first of `picked`, or `nowhere`.',
    (context) => pickedIn(context)[0] ?? NOWHERE,
    ofMove,
  ),
  variable(
    'isCorner',
    'bool',
    'Whether `cell` is a corner.',
    (context) => context.now.position.grid.corners.includes(cellOf(context)),
    ofMove,
  ),
  variable(
    'isEdge',
    'bool',
    'Whether `cell` is on the rim, corners included.',
    (context) => context.now.position.grid.rim.includes(cellOf(context)),
    ofMove,
  ),
  variable(
    'action',
    'string',
    '`"move"` for one of the game\'s own, `"pass"`, `"start"`, or the verb of an action.',
    actionOf,
    {
      needs: 'ply',
    },
  ),
  variable(
    'changed',
    CELLS,
    'The cells with another piece or level than before the ply.',
    ({ now, attempt }) => now.position.changedSince((attempt ?? now).position),
    { ...listing, needs: 'ply' },
  ),
  variable('it', 'cell', 'The cell that is being given its new piece, level or value.', ({ it }) => it, {
    needs: 'it',
  }),
  variable('next', 'piece', 'The seat on turn after the ply, or `none` if the game has ended.', ({ next }) => next, {
    needs: 'next',
  }),
];

export const VARIABLES: readonly GameVariable[] = [...OF_BOARD, ...OF_MOVE];

import type { Direction, Grid } from '@outflank/coordinates';
import type { RuleFunction, ShownValue } from '@outflank/rules';
import type { Position } from '../position';
import { EMPTY, NONE, NOWHERE, type GameBounds, type RuleContext } from './context';

type GameFunction = RuleFunction<RuleContext, GameBounds>;

const CELLS = 'list<cell>';
const LISTS = `list<${CELLS}>`;
const ONE = { cell: 'cell' };
const STEP = { cell: 'cell', down: 'int', right: 'int' };
const PAIR = { from: 'cell', to: 'cell' };

/** What is on a cell, as expressions name it. */
export const pieceAt = (position: Position, cell: string): string =>
  position.at(cell) ?? (position.grid.has(cell) ? EMPTY : NONE);

const cellsWith = ({ now: { position } }: RuleContext, piece: string): string[] =>
  piece === EMPTY ? position.empties : position.cellsWith(piece);

/** Off the board, the function gives the zero of its type. */
const ofCell =
  <Rest extends unknown[]>(read: (grid: Grid, cell: string, ...rest: Rest) => unknown) =>
  ({ now: { position } }: RuleContext, cell: string, ...rest: Rest): unknown =>
    position.grid.has(cell) ? read(position.grid, cell, ...rest) : undefined;

const ofCells =
  (read: (grid: Grid, cells: string[]) => unknown) =>
  ({ now: { position } }: RuleContext, cells: readonly string[]): unknown =>
    read(
      position.grid,
      cells.filter((cell) => position.grid.has(cell)),
    );

const directionOf = (grid: Grid, down: number, right: number): Direction | undefined =>
  grid.directions.find((each) => each[0] === Math.sign(down) && each[1] === Math.sign(right));

function ray(grid: Grid, cell: string, down: number, right: number): string[] {
  const direction = directionOf(grid, down, right);
  return direction ? grid.line(cell, direction) : [];
}

function between(grid: Grid, from: string, to: string): string[] {
  if (!grid.has(to)) return [];
  const [start, end] = [grid.placeOf(from), grid.placeOf(to)];
  const line = ray(grid, from, end.row - start.row, end.column - start.column);
  return line.slice(0, Math.max(0, line.indexOf(to)));
}

function shownAs({ game, now }: RuleContext, label: string): ShownValue['value'] {
  const values = game.shows(now).filter((each) => each.label === label);
  return (values.find(({ seat }) => seat === now.turn) ?? values.find(({ seat }) => seat === null))?.value;
}

const showing = { takes: { label: 'string' }, cost: ({ places }: GameBounds) => 200 + 4 * places };
const walking = { cost: ({ line }: GameBounds) => 8 + 8 * line, extent: ({ line }: GameBounds) => [line] };
const splitting = {
  takes: { cells: CELLS },
  gives: LISTS,
  cost: (_: GameBounds, [items = 0]: readonly number[]) => 10 + 24 * items,
  extent: ({ places }: GameBounds, [items = 0]: readonly number[]) => [
    Math.min(places, items),
    Math.min(places, items),
  ],
};

export const FUNCTIONS: readonly GameFunction[] = [
  {
    name: 'at',
    summary: 'What is on the cell: a piece, `empty`, `hole`, or `none` off the board.',
    takes: ONE,
    gives: 'piece',
    call: ({ now }, cell: string) => pieceAt(now.position, cell),
  },
  {
    name: 'owner',
    summary: 'The seat whose piece is on the cell, or `none`.',
    takes: ONE,
    gives: 'piece',
    call: ({ now }, cell: string) => now.position.ownerOf(cell) ?? NONE,
  },
  {
    name: 'kind',
    summary: 'The kind of the piece on the cell, such as `king`, or `none`.',
    takes: ONE,
    gives: 'piece',
    call: ({ now }, cell: string) => now.position.kindOf(cell) ?? NONE,
  },
  {
    name: 'piece',
    summary: "The seat's piece of that kind, or `none` if there can be no such piece.",
    takes: { seat: 'piece', kind: 'piece' },
    gives: 'piece',
    call: ({ game, now }, seat: string, kind: string) =>
      now.slots.seats.includes(seat) && game.kinds.includes(kind) ? `${seat} ${kind}` : NONE,
  },
  {
    name: 'level',
    summary: "The cell's level: a height or a count.",
    takes: ONE,
    gives: 'int',
    call: ({ now }, cell: string) => now.position.levelOf(cell),
  },
  {
    name: 'count',
    summary: 'How many cells hold exactly this.',
    takes: { piece: 'piece' },
    gives: 'int',
    cost: ({ places }) => places,
    call: (context, piece: string) => cellsWith(context, piece).length,
  },
  {
    name: 'cellsWith',
    summary: 'The cells that hold exactly this.',
    takes: { piece: 'piece' },
    gives: CELLS,
    cost: ({ places }) => places,
    extent: ({ places }) => [places],
    call: cellsWith,
  },
  {
    name: 'shown',
    summary:
      'The number that the game shows under this label, for the seat or else for all. A label alone is 1, and anything else 0.',
    ...showing,
    gives: 'double',
    call(context, label: string) {
      const value = shownAs(context, label);
      return typeof value === 'number' ? value : Number(value === true);
    },
  },
  {
    name: 'shownText',
    summary: 'The text that the game shows under this label, for the seat or else for all. Otherwise `""`.',
    ...showing,
    gives: 'string',
    oriented: true,
    call(context, label: string) {
      const value = shownAs(context, label);
      return typeof value === 'string' ? value : '';
    },
  },
  {
    name: 'row',
    summary: "The number in the cell's name, and 0 for `nowhere`.",
    takes: ONE,
    gives: 'int',
    oriented: true,
    call: ofCell((_, cell) => Number(cell.slice(1))),
  },
  {
    name: 'column',
    summary: 'From 1 for `a`, and 0 for `nowhere`.',
    takes: ONE,
    gives: 'int',
    oriented: true,
    call: ofCell((grid, cell) => grid.placeOf(cell).column + 1),
  },
  {
    name: 'offset',
    summary: 'The cell so many rows down and columns to the right, or `nowhere`. Negative numbers go up and left.',
    takes: STEP,
    gives: 'cell',
    oriented: true,
    cost: () => 6,
    call: ofCell((grid, cell, down: number, right: number) => grid.step(cell, [down, right]) ?? NOWHERE),
  },
  {
    name: 'neighbours',
    summary: 'The up to eight cells around it, or six among hexagons. Here and in rays, holes count as cells.',
    takes: ONE,
    gives: CELLS,
    cost: () => 4,
    extent: () => [8],
    call: ofCell((grid, cell) => grid.neighbours(cell)),
  },
  {
    name: 'sides',
    summary: 'The cells that share a side with it.',
    takes: ONE,
    gives: CELLS,
    cost: () => 30,
    extent: () => [6],
    call: ofCell((grid, cell) => grid.sides(cell)),
  },
  {
    name: 'ray',
    summary:
      'The cells from the next one to the edge, in the direction that the signs give: `ray(cell, -1, 0)` goes up.',
    takes: STEP,
    gives: CELLS,
    oriented: true,
    ...walking,
    call: ofCell(ray),
  },
  {
    name: 'rays',
    summary: 'The rays in all directions. Those that lead straight off the board are empty.',
    takes: ONE,
    gives: LISTS,
    cost: (bounds) => 4 * walking.cost(bounds),
    extent: ({ line }) => [8, line],
    call: ofCell((grid, cell) => grid.directions.map((direction) => grid.line(cell, direction))),
  },
  {
    name: 'between',
    summary: 'The cells between two that are in a straight line, from the first on. Otherwise none.',
    takes: PAIR,
    gives: CELLS,
    ...walking,
    call: ofCell(between),
  },
  {
    name: 'distance',
    summary: 'The number of steps between neighbours from one to the other. 0 if either is `nowhere`.',
    takes: PAIR,
    gives: 'int',
    cost: () => 4,
    call: ofCell((grid, from, to: string) => (grid.has(to) ? grid.distance(from, to) : 0)),
  },
  {
    name: 'runs',
    summary: 'The unbroken straight lines of two or more of these cells, each as long as it goes.',
    ...splitting,
    extent: ({ places, line }, [items = 0]) => [2 * Math.min(places, items), Math.min(line, items)],
    call: ofCells((grid, cells) => grid.runs(cells)),
  },
  {
    name: 'groups',
    summary: 'These cells, split into the groups that are joined by their sides.',
    ...splitting,
    call: ofCells((grid, cells) => grid.groups(cells, 'sides')),
  },
  {
    name: 'clusters',
    summary: 'These cells, split into the groups that are joined by their sides or corners.',
    ...splitting,
    call: ofCells((grid, cells) => grid.groups(cells)),
  },
];

import { isRecord } from '@outflank/client';
import { Coordinates } from '@outflank/coordinates';
import { DISCS, EMPTY, HOLE } from '../../boards/reversi/position';
import { isTextList } from '../../forms/schema';
import {
  dropped,
  isSame,
  moduleOf,
  rulesInForce,
  withRules,
  type Definition,
  type WrittenRules,
} from '../draft/definition';
import type { Inheritance } from '../draft/use-inheritance';

/** The modules that a painted board is written as. */
export const [SIZE, HOLES, POSITION, CHANGES] = ['board-size', 'holes', 'start-position', 'starting-discs'];
export const SIDES = { least: 4, usual: 8, most: 26 };

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export type Rows = readonly string[];

function parameterOf(rules: WrittenRules, id: string, name: string): unknown {
  const parameters = rules[id];
  return isRecord(parameters) ? parameters[name] : undefined;
}

export const rowsOf = ({ rows, columns }: Size, cellAt: (row: number, column: number) => string): string[] =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cellAt(row, column)).join(''),
  );

export const sizeOf = (board: Rows): Size => ({ rows: board.length, columns: board[0]?.length ?? 0 });

export function chosenSize(rules: WrittenRules): Size {
  const side = (name: string): number => {
    const given = parameterOf(rules, SIZE, name);
    return Number.isInteger(given) ? Math.max(SIDES.least, Math.min(SIDES.most, Number(given))) : SIDES.usual;
  };
  return { rows: side('rows'), columns: side('columns') };
}

export function givenBoard(rules: WrittenRules): Rows | undefined {
  const board = parameterOf(rules, POSITION, 'board');
  return isTextList(board) && board[0] ? board.slice(0, SIDES.most).map((row) => row.slice(0, SIDES.most)) : undefined;
}

/** The cells by the parameter of `starting-discs` that lists their squares. */
const CELLS = Object.entries({ ...DISCS, empty: EMPTY });

const nameOf = (row: number, column: number): string => Coordinates.fromTop.nameOf(row, column);

function squaresIn(rules: WrittenRules, id: string, name: string): string[] {
  const squares = parameterOf(rules, id, name);
  const places = isTextList(squares) ? squares.flatMap((square) => Coordinates.fromTop.parse(square) ?? []) : [];
  return places.map(({ row, column }) => nameOf(row, column));
}

/** What the rules paint over the layout, by square. */
const paintOf = (rules: WrittenRules): Map<string, string> =>
  new Map([
    ...CELLS.flatMap(([name, cell]) => squaresIn(rules, CHANGES, name).map((square) => [square, cell] as const)),
    ...squaresIn(rules, HOLES, 'squares').map((square) => [square, HOLE] as const),
  ]);

export function withPaint(layout: Rows, rules: WrittenRules): Rows {
  const paint = paintOf(rules);
  return rowsOf(sizeOf(layout), (row, column) => paint.get(nameOf(row, column)) ?? layout[row]?.[column] ?? EMPTY);
}

export const withCell = (board: Rows, at: { row: number; column: number }, cell: string): Rows =>
  rowsOf(sizeOf(board), (row, column) =>
    row === at.row && column === at.column ? cell : (board[row]?.[column] ?? EMPTY),
  );

const discsOf = (board: Rows): Rows => board.map((row) => row.replaceAll(HOLE, EMPTY));

const squaresWhere = (board: Rows, holds: (cell: string, row: number, column: number) => boolean): string[] =>
  board.flatMap((cells, row) =>
    Array.from(cells).flatMap((cell, column) => (holds(cell, row, column) ? nameOf(row, column) : [])),
  );

/** Writes a module's lists of squares if they have changed, and drops it once they are all empty. */
function withLists(
  definition: Definition,
  inherited: WrittenRules,
  id: string,
  lists: [string, string[]][],
): Definition {
  const rules = rulesInForce(definition, inherited);
  if (lists.every(([name, squares]) => isSame(squares.toSorted(), squaresIn(rules, id, name).toSorted())))
    return definition;
  const filled = lists.filter(([, squares]) => squares.length > 0);
  const parameters = filled.length > 0 ? Object.fromEntries(filled) : dropped(id, inherited);
  return withRules(definition, { [id]: isSame(parameters, inherited[id]) ? undefined : parameters });
}

/** The keys of the rules that `start-position` would conflict with, apart from the size, which it holds itself. */
export function layoutKeys(rules: WrittenRules, modules: Inheritance['modules']): string[] {
  const slots = moduleOf(modules, POSITION)?.slots ?? [];
  return Object.keys(rules).filter(
    (key) => key !== POSITION && key !== SIZE && moduleOf(modules, key)?.slots.some((slot) => slots.includes(slot)),
  );
}

/** Whether discs are written as changes to the layout, which every other rule survives, or as a whole position. */
export const paintsOver = (rules: WrittenRules, modules: Inheritance['modules']): boolean =>
  CHANGES in rules || layoutKeys(rules, modules).length > 0;

/** The definition whose start is `board`. `layout` is its board with nothing painted. */
export function painted(
  definition: Definition,
  { inherited, modules }: Inheritance,
  layout: Rows,
  board: Rows,
): Definition {
  const rules = rulesInForce(definition, inherited);
  const holed = withLists(definition, inherited, HOLES, [['squares', squaresWhere(board, (cell) => cell === HOLE)]]);
  if (paintsOver(rules, modules)) {
    const discs = discsOf(board);
    // A hole of the layout that stays one is no change.
    const isChanged = (row: number, column: number): boolean =>
      ![board[row]?.[column], discs[row]?.[column]].includes(layout[row]?.[column] ?? EMPTY);
    const changedTo = (wanted: string): string[] =>
      squaresWhere(discs, (cell, row, column) => cell === wanted && isChanged(row, column));
    return withLists(
      holed,
      inherited,
      CHANGES,
      CELLS.map(([name, cell]) => [name, changedTo(cell)]),
    );
  }
  if (isSame(layout, discsOf(board))) return holed;
  return withRules(holed, { [SIZE]: dropped(SIZE, inherited), [POSITION]: { board: discsOf(board) } });
}

const isOn = ({ rows, columns }: Size, square: string): boolean => {
  const place = Coordinates.fromTop.parse(square);
  return place !== null && place.row < rows && place.column < columns;
};

/** The painted squares that a board of this size lacks. */
export const cutOff = (rules: WrittenRules, size: Size): string[] =>
  [...new Set([...squaresWhere(givenBoard(rules) ?? [], (cell) => cell !== EMPTY), ...paintOf(rules).keys()])].filter(
    (square) => !isOn(size, square),
  );

export function resized(definition: Definition, inherited: WrittenRules, size: Size): Definition {
  const rules = rulesInForce(definition, inherited);
  const kept = (id: string, name: string): [string, string[]] => [
    name,
    squaresIn(rules, id, name).filter((square) => isOn(size, square)),
  ];
  const holed = withLists(definition, inherited, HOLES, [kept(HOLES, 'squares')]);
  const changed = withLists(
    holed,
    inherited,
    CHANGES,
    CELLS.map(([name]) => kept(CHANGES, name)),
  );
  const given = givenBoard(rules);
  const board = given && rowsOf(size, (row, column) => given[row]?.[column] ?? EMPTY);
  return withRules(changed, board ? { [POSITION]: { board } } : { [SIZE]: size });
}

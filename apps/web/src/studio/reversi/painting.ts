import { isRecord } from '@outflank/client';
import { Coordinates, hexagonOf } from '@outflank/coordinates';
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
import { rowsOf, sizeOf, type Rows } from '../rows';
import { pointsOf, withPoints } from './points';
import { HEXAGON_SIDES, isOn, nameOf, SIDES, type Size } from './size';

/** The modules that a painted board is written as. */
export const [SIZE, HOLES, POSITION, CHANGES] = ['board-size', 'holes', 'start-position', 'starting-discs'];
export const HEXAGON = 'hexagon';

function parameterOf(rules: WrittenRules, id: string, name: string): unknown {
  const parameters = rules[id];
  return isRecord(parameters) ? parameters[name] : undefined;
}

export function chosenSize(rules: WrittenRules): Size {
  const length = (id: string, name: string, { least, usual, most }: typeof SIDES): number => {
    const given = parameterOf(rules, id, name);
    return Number.isInteger(given) ? Math.max(least, Math.min(most, Number(given))) : usual;
  };
  if (HEXAGON in rules) return hexagonOf(length(HEXAGON, 'side', HEXAGON_SIDES));
  const given = givenBoard(rules);
  return given ? sizeOf(given) : { rows: length(SIZE, 'rows', SIDES), columns: length(SIZE, 'columns', SIDES) };
}

/** A board of this size with the contents of another, as far as they fit. A hexagon has holes all round it. */
export const fitted = (board: Rows, size: Size): Rows =>
  rowsOf(size, (row, column) => (isOn(size, nameOf(row, column)) ? (board[row]?.[column] ?? EMPTY) : HOLE));

export function givenBoard(rules: WrittenRules): Rows | undefined {
  const board = parameterOf(rules, POSITION, 'board');
  return isTextList(board) && board[0] ? board.slice(0, SIDES.most).map((row) => row.slice(0, SIDES.most)) : undefined;
}

/** The cells by the parameter of `starting-discs` that lists their squares. */
const CELLS = Object.entries({ ...DISCS, empty: EMPTY });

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
  CHANGES in rules || HEXAGON in rules || layoutKeys(rules, modules).length > 0;

/** The definition whose start is `board`. `layout` is its board with nothing painted. */
export function painted(
  definition: Definition,
  { inherited, modules }: Inheritance,
  layout: Rows,
  board: Rows,
): Definition {
  const rules = rulesInForce(definition, inherited);
  const holes = squaresWhere(board, (cell) => cell === HOLE).filter((square) => isOn(chosenSize(rules), square));
  const holed = withLists(definition, inherited, HOLES, [['squares', holes]]);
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

/** The painted squares that a board of this size lacks. */
export function cutOff(rules: WrittenRules, size: Size): string[] {
  const given = squaresWhere(givenBoard(rules) ?? [], (cell) => cell !== EMPTY);
  const squares = new Set([...given, ...paintOf(rules).keys(), ...Object.keys(pointsOf(rules))]);
  return [...squares].filter((square) => isOn(chosenSize(rules), square) && !isOn(size, square));
}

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
  const points = Object.entries(pointsOf(rules)).filter(([square]) => isOn(size, square));
  const pointed = withPoints(changed, inherited, Object.fromEntries(points));

  const before = chosenSize(rules);
  // The holes round the old hexagon were never painted.
  const given = givenBoard(rules)?.map((cells, row) =>
    Array.from(cells, (cell, column) => (isOn(before, nameOf(row, column)) ? cell : EMPTY)).join(''),
  );
  const { rows, columns, side } = size;
  return withRules(pointed, {
    [HEXAGON]: side ? { side } : dropped(HEXAGON, inherited),
    [SIZE]: (side ?? given) ? dropped(SIZE, inherited) : { rows, columns },
    ...(given && { [POSITION]: { board: fitted(given, size) } }),
  });
}

import { Coordinates } from '@outflank/coordinates';
import { EMPTY, HOLE } from '../../boards/reversi-grid';
import { isRecord, isTextList } from '../../forms/schema';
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
export const [SIZE, HOLES, POSITION] = ['board-size', 'holes', 'start-position'];
export const SIDES = { least: 4, usual: 8, most: 26 };

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

type Rows = readonly string[];

function parameterOf(rules: WrittenRules, id: string, name: string): unknown {
  const parameters = rules[id];
  return isRecord(parameters) ? parameters[name] : undefined;
}

const rowsOf = ({ rows, columns }: Size, cellAt: (row: number, column: number) => string): string[] =>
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

export function withHoles(board: Rows, rules: WrittenRules): Rows {
  const squares = parameterOf(rules, HOLES, 'squares');
  const holes = isTextList(squares) ? squares.flatMap((name) => Coordinates.fromTop.parse(name) ?? []) : [];
  const names = new Set(holes.map(({ row, column }) => Coordinates.fromTop.nameOf(row, column)));
  return rowsOf(sizeOf(board), (row, column) =>
    names.has(Coordinates.fromTop.nameOf(row, column)) ? HOLE : (board[row]?.[column] ?? EMPTY),
  );
}

export const withCell = (board: Rows, at: { row: number; column: number }, cell: string): Rows =>
  rowsOf(sizeOf(board), (row, column) =>
    row === at.row && column === at.column ? cell : (board[row]?.[column] ?? EMPTY),
  );

const discsOf = (board: Rows): Rows => board.map((row) => row.replaceAll(HOLE, EMPTY));

function holesRule(board: Rows, inherited: WrittenRules): WrittenRules {
  const squares = board.flatMap((cells, row) =>
    Array.from(cells).flatMap((cell, column) => (cell === HOLE ? Coordinates.fromTop.nameOf(row, column) : [])),
  );
  return { [HOLES]: squares.length > 0 ? { squares } : dropped(HOLES, inherited) };
}

/**
 * Painting only holes keeps the start. Painting discs writes a whole position, and drops any module that would set one.
 */
export function painted(definition: Definition, inheritance: Inheritance, before: Rows, after: Rows): Definition {
  const { inherited, modules, options } = inheritance;
  const rules = rulesInForce(definition, inherited);
  const holed = withRules(definition, holesRule(after, inherited));
  if (!(POSITION in rules) && isSame(discsOf(before), discsOf(after))) return holed;
  const slots = moduleOf(modules, POSITION)?.slots ?? [];
  const clashes = (key: string): boolean =>
    key !== POSITION && Boolean(moduleOf(modules, key)?.slots.some((slot) => slots.includes(slot)));
  const gone = Object.keys(rules)
    .filter(clashes)
    .map((key) => [key, dropped(key, inherited)] as const);
  const placed = withRules(holed, { ...Object.fromEntries(gone), [POSITION]: { board: discsOf(after) } });
  // Drops the options that conflict with the painted board, since choosing one would always be refused.
  return options.some(clashes) ? { ...placed, options: options.filter((id) => !clashes(id)) } : placed;
}

export function resized(definition: Definition, inheritance: Inheritance, board: Rows, size: Size): Definition {
  const cut = rowsOf(size, (row, column) => board[row]?.[column] ?? EMPTY);
  return POSITION in rulesInForce(definition, inheritance.inherited)
    ? painted(definition, inheritance, board, cut)
    : withRules(definition, { ...holesRule(cut, inheritance.inherited), [SIZE]: size });
}

import { quote } from '@outflank/rules';
import { DISCS, EMPTY, HOLE, type Cell } from '../board/cell';
import { Position } from '../board/position';
import { MAX_SIDE } from '../board/square';
import { OCTAGON_START, type Start } from './settings';

/** The size that stands for 10 by 10 with three squares cut from each corner. */
const OCTAGON = 88;

const CELLS: Readonly<Record<string, Cell>> = { '*': DISCS.black, X: DISCS.black, O: DISCS.white, '-': EMPTY };
const SIGNS: Readonly<Record<string, string>> = { [DISCS.black]: '*', [DISCS.white]: 'O', [EMPTY]: '-' };

/** The usual start of a size, or why there is none. */
export function usualStart(size: number): Position | string {
  if (size === OCTAGON) return OCTAGON_START;
  if (size >= 2 && size <= MAX_SIDE) return Position.start({ rows: size, columns: size });
  return `A board's size is 2 to ${MAX_SIDE}, or ${OCTAGON} for the octagon, not ${size}.`;
}

/** Null for a shape that has no size in GGF. */
export function sizeOf({ rows, columns, cells }: Position): number | null {
  const size = cells.includes(HOLE) ? OCTAGON : rows;
  const usual = usualStart(size);
  const shape = (text: string): string => text.replace(/[XO]/g, EMPTY);
  return rows === columns && typeof usual !== 'string' && shape(usual.cells) === shape(cells) ? size : null;
}

/** Reads the value of `BO`: the size, the squares and the side to move. */
export function parseBoard(text: string): Start | string {
  const [, size, rest = ''] = /^(\d{1,3})(.*)$/s.exec(text) ?? [];
  if (size === undefined) return `The board ${quote(text)} does not start with its size.`;
  const usual = usualStart(Number(size));
  if (typeof usual === 'string') return usual;
  const signs = rest.replace(/\s/g, '').toUpperCase();
  const [stray] = /[^*XO-]/u.exec(signs) ?? [];
  if (stray !== undefined) return `The board has ${quote(stray)}. Use * for Black, O for White and - for empty.`;
  const squares = usual.squares.filter((square) => usual.has(square));
  if (signs.length !== squares.length + 1 || signs.endsWith('-'))
    return `The board must give ${squares.length} squares, and then * or O for the side to move.`;
  const start = usual.setAll(squares.map((square, index) => [square, CELLS[signs.charAt(index)] ?? EMPTY]));
  return { start, first: signs.endsWith('O') ? 'white' : 'black' };
}

export function makeBoard({ start, first }: Start): string {
  const rows = start.toRows().map((row) => row.replace(/./g, (cell) => SIGNS[cell] ?? ''));
  return [sizeOf(start), ...rows, SIGNS[DISCS[first]]].join(' ');
}

import { formatCount, LIMITS } from '@outflank/records';
import { quote } from '@outflank/rules';
import { DISCS, EMPTY, type Cell } from '../board/cell';
import { Position } from '../board/position';
import { centreOf, isInside, MAX_SIDE, parseSquare, squareAt, type Size, type Square } from '../board/square';
import { valueIn, type Property } from './property-lists';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const ADDED = new Map<string, Cell>([
  ['AB', DISCS.black],
  ['AW', DISCS.white],
  ['AE', EMPTY],
]);

export const isSetUp = ({ key }: Property): boolean => ADDED.has(key);

/** `cd` or `c4`, in either case. */
export function parsePoint(written: string): Square | null {
  const text = written.trim().toLowerCase();
  if (!/^[a-z]{2}$/.test(text)) return parseSquare(text);
  return squareAt(LETTERS.indexOf(text.charAt(1)), LETTERS.indexOf(text.charAt(0)));
}

function parseSize(text: string): Size | string {
  const [, width, height = width] = /^(\d+)(?::(\d+))?$/.exec(text) ?? [];
  const size = { rows: Number(height), columns: Number(width) };
  const fits = [size.rows, size.columns].every((side) => side >= 1 && side <= MAX_SIDE);
  return fits ? size : `A board has 1 to ${MAX_SIDE} rows and columns, but the size is ${quote(text)}.`;
}

/** Programs leave the four middle discs out, so they are added unless the set-up names one of their squares. */
export function parseStart(properties: readonly Property[]): Position | string {
  const size = parseSize(valueIn(properties, 'SZ') ?? '8');
  if (typeof size === 'string') return size;
  const setUp = properties.filter((property) => isSetUp(property) && property.value.trim() !== '');
  if (setUp.length > LIMITS.moves) return `A set-up has at most ${formatCount(LIMITS.moves)} values.`;

  const placed = new Map<Square, Cell>();
  for (const { key, value } of setUp) {
    // `aa:cc` is a rectangle.
    const [from, to = from] = value.split(':', 2).map(parsePoint);
    if (!from || !to || !isInside(size, from) || !isInside(size, to))
      return `${key} has ${quote(value)}, which is not on the board.`;
    for (let row = from.row; row <= to.row; row++)
      for (let column = from.column; column <= to.column; column++)
        placed.set(squareAt(row, column), ADDED.get(key) ?? EMPTY);
  }
  const isBare = centreOf(size).some((square) => placed.has(square) || !isInside(size, square));
  return (isBare ? Position.empty(size) : Position.start(size)).setAll([...placed]);
}

/** The size and every disc, the middle four too: a reader that starts from an empty board needs them. */
export function makeStart(start: Position): string {
  const { rows, columns, squares } = start;
  const centre = centreOf(start).filter((square) => isInside(start, square));
  const isCentreEmpty = centre.every((square) => start.get(square) === EMPTY);
  const lists = [...ADDED].map(([key, cell]) => {
    const named = cell !== EMPTY ? squares.filter((square) => start.get(square) === cell) : isCentreEmpty ? centre : [];
    return named.length === 0 ? '' : key + named.map((square) => `[${square.name}]`).join('');
  });
  return `SZ[${rows === columns ? rows : `${columns}:${rows}`}]${lists.join('')}`;
}

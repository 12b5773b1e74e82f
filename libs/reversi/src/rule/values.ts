import type { NamedType } from '@outflank/rules';
import { DISCS, EMPTY, HOLE, type Cell } from '../board/cell';
import { isInside, MAX_SIDE, parseSquare, type Square } from '../board/square';

/** The square that is on no board: beyond the edge, or the last one before there is any. */
export const NOWHERE: Square = Object.freeze({ row: -1, column: -1, name: 'nowhere' });

/** What is on NOWHERE, and the seat that is no seat. */
export const NONE = 'none';

/** What a square can hold, by its name in expressions. A seat's name is that of its discs. */
export const CONTENTS: ReadonlyMap<string, Cell> = new Map<string, Cell>([
  ...Object.entries(DISCS),
  ['empty', EMPTY],
  ['hole', HOLE],
]);

const NAMES_BY_CODE: string[] = Array.from(
  { length: 128 },
  (_, code) => [...CONTENTS].find(([, cell]) => cell.charCodeAt(0) === code)?.[0] ?? NONE,
);

export const contentAt = (cells: string, index: number): string => NAMES_BY_CODE[cells.charCodeAt(index)] ?? NONE;

export const NAMED_TYPES: readonly NamedType[] = [
  {
    name: 'square',
    summary: '`a1` to `z26`, with `a1` at the top left. `nowhere` is on no board.',
    zero: NOWHERE,
    examples: [NOWHERE.name],
    read(text) {
      const square = text === NOWHERE.name ? NOWHERE : parseSquare(text);
      const exists = square === NOWHERE || (square && isInside({ rows: MAX_SIDE, columns: MAX_SIDE }, square));
      return exists && square.name === text ? square : undefined;
    },
    write: ({ name }: Square) => name,
  },
  {
    name: 'content',
    summary:
      'A seat or its disc (`black`, `white`, `red`, `green`), `empty` or `hole`. `none` is what is off the board.',
    zero: NONE,
    examples: [...CONTENTS.keys(), NONE],
    read: (text) => (CONTENTS.has(text) || text === NONE ? text : undefined),
    write: (content: string) => content,
  },
];

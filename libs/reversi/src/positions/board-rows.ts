import { pluralize } from '../pluralize';
import { boardOfSigns, SIGNS, WIDTHS, type BoardAndRest } from './board-line';

/** One line of a diagram. */
export interface Row {
  /** Where the diagram numbers its rows. */
  readonly number: number | null;
  readonly signs: string;
  /** What stands to the right of the squares. */
  readonly rest: string;
}

const NUMBERED = new RegExp(String.raw`^(\d{1,2})[\s|]*((?:[${SIGNS}][\s|]{0,3}){6,10})(?:\1(?!\d)(.*))?$`, 'i');
const PLAIN = new RegExp(String.raw`^[\s|]*((?:[${SIGNS}][\s|,;]{0,3}){6,32})/?$`, 'i');
const signsIn = (text: string): string => text.replace(/[\s|,;/]/g, '');

export function parseRow(line: string): Row | null {
  const [, number, numbered, rest = ''] = NUMBERED.exec(line) ?? [];
  if (numbered !== undefined) return { number: Number(number), signs: signsIn(numbered), rest };
  const [, plain] = PLAIN.exec(line) ?? [];
  return plain === undefined ? null : { number: null, signs: signsIn(plain), rest: '' };
}

/** The last row of a diagram may have the side to move, and more, after it. */
export function parseLastRow(line: string, width: number): Row | null {
  const pattern = new RegExp(String.raw`^(\d{0,2})\s*((?:[${SIGNS}]\s?){${width - 1}}[${SIGNS}])([\s;].*)$`, 'i');
  const [, number, signs, rest = ''] = pattern.exec(line) ?? [];
  if (signs === undefined || /^\s*(?:\d|[._-]$)/.test(rest)) return null;
  return { number: number ? Number(number) : null, signs: signsIn(signs), rest };
}

/** How many lines a board takes at this length. One of 64 squares may also be wrapped after 16 or 32. */
export const heightFor = (length: number): number => (length === 16 || length === 32 ? 64 / length : length);

/** Lines of dashes or stars alone are more likely to set off a title. */
export const looksLikeDiagram = (rows: readonly Row[]): boolean =>
  rows.length > 1 && rows.some(({ signs }) => /[XOBW]|\*[._-]|[._-]\*/i.test(signs));

/** A string says what is wrong. */
export function parseDiagram(rows: readonly Row[]): BoardAndRest | string {
  const length = rows[0]?.signs.length ?? 0;
  const ragged = rows.findIndex(({ signs }) => signs.length !== length);
  if (ragged > 0)
    return `Row ${ragged + 1} has ${pluralize(rows[ragged]?.signs.length ?? 0, 'square')}, and row 1 has ${length}.`;
  const width = Math.sqrt(rows.length * length);
  if (rows.length !== heightFor(length) || !WIDTHS.includes(width))
    return `The board has ${pluralize(rows.length, 'row')} of ${length} squares, where it needs 8 of 8.`;
  if (rows.some(({ number }, index) => number !== null && number !== index + 1))
    return 'The rows must be numbered from 1 at the top.';
  const board = boardOfSigns(rows.map(({ signs }) => signs).join(''), width);
  if (typeof board === 'string') return board;
  // Edax says who is to move beside its diagram, among counts that are not needed.
  const notes = rows.map(({ rest }) => rest);
  const last = rows.at(-1);
  const side = notes.join(' ').match(/(?:black|white|[XO*]) to move|(?:black|white)'s turn/i)?.[0];
  return { board, rest: side ?? (last?.number === null || !/\d/.test(last?.rest ?? '') ? (last?.rest ?? '') : '') };
}

import { PASS, quote } from '@outflank/rules';
import { parseSquare, SQUARE_PATTERN } from '../board/square';
import type { Side } from './settings';

/** Full-width characters as plain ones, and every dash as a hyphen. */
export const plainForm = (text: string): string =>
  /[^\t-~]/.test(text)
    ? text
        .normalize('NFKC')
        .replace(/[\p{Pd}−]/gu, '-')
        .replace(/[、→]/g, ',')
    : text;

/** A square may be `f5` or `5f`, but a list keeps to one form, or `5f5` could be read either way. */
const FORMS = [
  [SQUARE_PATTERN, String.raw`|(?=[\s,;]+[a-z+-])`],
  [String.raw`\d{1,2}[a-z]`, ''],
].map(
  ([square = '', bare = '']) =>
    new RegExp(
      String.raw`[\s,;]*(?:(--)|([+-]?)(pass|pa|ps|${square})|(\d{1,4})(?:[.):]+(?!\d+(?![\da-z]))${bare})|(?<=[\da-z] ?)-(?![ \d]*\d))`,
      'iy',
    ),
);

export interface Scanned {
  readonly moves: string[];
  /** For each move, the `+` or `-` before it, or a space. */
  readonly signs: string;
  /** The text at which the moves stop. */
  readonly rest: string;
}

function scanAs(text: string, token: RegExp): Scanned {
  const moves: string[] = [];
  let [signs, at] = ['', 0];
  for (token.lastIndex = 0; ; at = token.lastIndex) {
    const match = token.exec(text);
    if (!match) return { moves, signs, rest: text.slice(at).replace(/^[\s,;]+/, '') };
    const [, dashes, sign, move = dashes] = match;
    if (move === undefined) continue;
    moves.push(parseSquare(move.toLowerCase())?.name ?? PASS);
    signs += sign?.length ? sign : ' ';
  }
}

export function scanMoves(text: string): Scanned {
  let furthest: Scanned | undefined;
  for (const form of FORMS) {
    const scanned = scanAs(text, form);
    if (scanned.rest === '') return scanned;
    if (!furthest || scanned.moves.length > furthest.moves.length) furthest = scanned;
  }
  return furthest ?? { moves: [], signs: '', rest: text };
}

const CLOSING =
  /^[(\s]*(\d{1,3} ?[-:] ?\d{1,3}|(?:[bw] ?)?[+-]\d{1,3}(?:\.\d+)?|1\/2-1\/2|\*)[)\s]*$|^: ?([+-]\d+)(?: \d+)?$/i;

export interface MoveList {
  /** Such as `f5`, or `pass`. They are not yet known to be legal. */
  readonly moves: string[];
  /** Who made each move, if every one has Logistello's `+` or `-`. */
  readonly movers: Side[] | null;
  /** A result after the moves, such as `34-30` or `+4`. Empty if there is none. */
  readonly closing: string;
}

/** The moves of one game, from text that has nothing else but numbers and a result. A string says what is wrong. */
export function parseMoveList(text: string): MoveList | string {
  const { moves, signs, rest } = scanMoves(plainForm(text).trim());
  const closing = CLOSING.exec(rest);
  if (rest !== '' && !closing) return `The list has ${quote(rest)} where a move is due, such as f5.`;
  const isSigned = signs.includes('+') && !signs.includes(' ');
  const movers = isSigned ? Array.from(signs, (sign): Side => (sign === '+' ? 'black' : 'white')) : null;
  return { moves, movers, closing: closing?.[1] ?? closing?.[2] ?? '' };
}

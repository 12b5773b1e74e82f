import { PASS, quote } from '@outflank/rules';
import { parseSquare, SQUARE_PATTERN } from '../board/square';
import type { Side } from './settings';

/** Full-width characters as plain ones, every dash as a hyphen, and an arrow as a comma. */
export const plainForm = (text: string): string =>
  /[^\t-~]/.test(text)
    ? text
        .normalize('NFKC')
        .replace(/[\p{Pd}−]/gu, '-')
        .replace(/[、・→]/g, ',')
        .replaceAll('。', '.')
    : text;

/** A list that was written by a script, such as `['f5', 'd6']`, without its brackets and quotes. */
export const unwrapped = (text: string): string =>
  /^[[{][\s'"]*[a-j]\d+[\s'",]*[a-j]\d.*[\]}]$/is.test(text) ? text.replace(/[[\]{}'"]/g, '') : text;

const PASS_WORD = String.raw`p(?:ass|a|s)(?![a-z])|p(?:ass|a|s)(?=[a-z]\d|p[as])`;
/** What may stand between two moves, or a full stop after the last. */
const MARK = String.raw`(?:-?>|/)(?= ?[a-j]\d)(?<=\d ?(?:-?>|/))|-(?= ?[a-z\d])|(?<=[a-z\d] ?)-|(?<=[a-j]\d)\.$`;

const tokenOf = (square: string, number: string): RegExp =>
  new RegExp(String.raw`[\s,;]*(?:(--)|([+-]?)(${PASS_WORD}|${square})|${number}|${MARK})`, 'y');

/** A square may be `f5` or `5f`, but a list keeps to one form, or `5f5` could be read either way. */
const FORMS = [
  tokenOf(SQUARE_PATTERN, String.raw`\d{1,4}(?:[.):]+|(?=[\s,;]+[a-z+-]))`),
  tokenOf(String.raw`\d{1,2}[a-z](?![a-oq-z])`, String.raw`\d{1,4}[.):]+`),
];

export interface Scanned {
  readonly moves: string[];
  /** For each move, the `+` or `-` before it, or a space. */
  readonly signs: string;
  /** The text at which the moves stop. Empty for a good list. */
  readonly rest: string;
  /** With a `rest`, all that follows the last move: the start of `34:30` looks like a move's number. */
  readonly tail: string;
}

function scanAs(text: string, token: RegExp): Scanned {
  // The one capital whose small form is longer would shift every place after it.
  const lower = text.replaceAll('İ', 'I').toLowerCase();
  const hasSigns = /[+-]/.test(text);
  const moves: string[] = [];
  let [signs, at, afterMove] = ['', 0, 0];
  token.lastIndex = 0;
  for (let match = token.exec(lower); match; match = token.exec(lower)) {
    at = token.lastIndex;
    const move = match[3] ?? match[1];
    if (move === undefined) continue;
    moves.push(parseSquare(move)?.name ?? PASS);
    if (hasSigns) signs += match[2]?.length ? match[2] : ' ';
    afterMove = at;
  }
  const rest = text.slice(at).replace(/^[\s,;]+/, '');
  return { moves, signs: signs.padEnd(moves.length), rest, tail: rest && text.slice(afterMove) };
}

export function scanMoves(text: string): Scanned {
  let furthest: Scanned = { moves: [], signs: '', rest: text, tail: text };
  for (const form of FORMS) {
    const scanned = scanAs(text, form);
    if (scanned.rest === '') return scanned;
    if (form === FORMS[0] || scanned.moves.length > furthest.moves.length) furthest = scanned;
  }
  return furthest;
}

const SCORE = String.raw`\d{1,3} ?[-:] ?\d{1,3}|1[/⁄]2 ?- ?1[/⁄]2|(?:[bw] ?)?[+-]\d{1,3}(?:\.\d+)?|[bw]\+[a-z]*|\*`;
/** Set off from the last move, or `f5-d6-4` would have a result in place of a damaged move. */
const CLOSING = new RegExp(String.raw`^[\s,;:=|([]+(?:\d+\. +)?(${SCORE})[\s,;.)\]]*$`, 'i');
/** Black's margin, and a number that is the same in every game. */
const LOGISTELLO_CLOSING = /^ ?: ?([+-]\d{1,3}) +\d{1,3}$/;

/** The result, if that is all that follows the last move. Logistello's margin becomes `B+4` or `W+4`. */
export function closingIn(tail: string): string | null {
  const [, margin] = LOGISTELLO_CLOSING.exec(tail) ?? [];
  if (margin === undefined) return CLOSING.exec(tail)?.[1] ?? null;
  const lead = Number(margin);
  return `${lead < 0 ? 'W' : 'B'}+${Math.abs(lead)}`;
}

/** Logistello writes `+` before each of Black's moves, and `-` before White's. */
export const moversOf = (signs: string): Side[] | null =>
  signs.includes('+') && !signs.includes(' ') ? Array.from(signs, (sign) => (sign === '+' ? 'black' : 'white')) : null;

export interface MoveList {
  /** Such as `f5`, or `pass`. They are not yet known to be legal. */
  readonly moves: string[];
  /** Who made each move, if the list says so. */
  readonly movers: Side[] | null;
  /** A result after the moves, such as `34-30` or `+4`. Empty if there is none. */
  readonly closing: string;
}

/** The moves of one game, from text that has nothing else but numbers and a result. A string says what is wrong. */
export function parseMoveList(text: string): MoveList | string {
  const { moves, signs, rest, tail } = scanMoves(plainForm(text).trim());
  const closing = rest && closingIn(moves.length > 0 ? tail : ` ${tail}`);
  if (closing === null) return `The list has ${quote(rest)} where a move is due, such as f5.`;
  return { moves, movers: moversOf(signs), closing };
}

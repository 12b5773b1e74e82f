import { quote } from '@outflank/rules';
import { Position } from './board/position';
import { isInside, parseSquare } from './board/square';
import { pluralize } from './pluralize';

/** One line of an OBF file. */
export interface ObfPosition {
  /** From 1. */
  readonly line: number;
  readonly board: Position;
  readonly toMove: 'black' | 'white';
  /** The file's own final margins for the side to move, by square or `pass`. */
  readonly scores: readonly { readonly move: string; readonly score: number }[];
}

export interface ObfFault {
  readonly line: number;
  readonly message: string;
}

/** A good line is a few hundred characters at most. */
const MAX_LINE = 2000;
const COMMENT = /(?:%|#|\/\/).*/;
const SIDES = new Map<string, ObfPosition['toMove']>([
  ['X', 'black'],
  ['*', 'black'],
  ['B', 'black'],
  ['BLACK', 'black'],
  ['O', 'white'],
  ['W', 'white'],
  ['WHITE', 'white'],
]);

/**
 * Reads a position a line: 64 squares from a1 to h8, the side to move, and any `MOVE:score` pairs, set apart by `;`.
 * Case, spacing, blank lines and comments make no difference. Every bad line is reported, and the rest are read.
 */
export function parseObf(text: string): { positions: ObfPosition[]; faults: ObfFault[] } {
  const positions: ObfPosition[] = [];
  const faults: ObfFault[] = [];
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const content = obfContentOf(written);
    if (content === '') continue;
    const parsed = parseObfLine(content);
    if (typeof parsed === 'string') faults.push({ line, message: parsed });
    else positions.push({ line, ...parsed });
  }
  return { positions, faults };
}

/** A line without its comment. Files that were joined can have a byte order mark anywhere, and DOS ends one with Ctrl-Z. */
export const obfContentOf = (written: string): string =>
  written
    .replace(COMMENT, '')
    .replaceAll('\x1a', '')
    .replace(/[\u200b\ufeff]/g, '')
    .trim();

/** A string says what is wrong. */
export function parseObfLine(content: string): Omit<ObfPosition, 'line'> | string {
  if (content.length > MAX_LINE) return `A line is at most ${MAX_LINE} characters long.`;
  const [head = '', ...rest] = content.split(';');
  const words = head.trim().toUpperCase().split(/\s+/);
  const joined = words.join('');
  // The side stands apart, or else straight after the 64th square.
  const last = words.at(-1) ?? '';
  const side = words.length > 1 && SIDES.has(last) ? last : joined.slice(64);
  const squares = joined.slice(0, joined.length - side.length);

  const [stray] = /[^XO*.-]/u.exec(squares) ?? [];
  if (stray !== undefined) {
    const cause = /[\u2010-\u2015\u2026]/.test(stray) ? ' A word processor may have put it in place of hyphens.' : '';
    return `The board has ${quote(stray)}. Use X for black, O for white and - for empty.${cause}`;
  }
  if (squares.length !== 64) return `The board has ${pluralize(squares.length, 'square')}, where it needs 64.`;
  const toMove = SIDES.get(side);
  if (!toMove)
    return `The 64 squares must be followed by X or O for the side to move${side ? `, not ${quote(side)}` : ''}.`;

  const scores: ObfPosition['scores'][number][] = [];
  for (const pair of rest.map((part) => part.trim()).filter((part) => part !== '')) {
    const [, name = '', score] = /^(\w+)\s*:\s*([+\u2212-]?\d{1,2}(?:\.\d+)?)$/.exec(pair) ?? [];
    const square = parseSquare(name);
    const move = /^(?:pa|ps|pass)$/i.test(name)
      ? 'pass'
      : square && isInside({ rows: 8, columns: 8 }, square) && square.name;
    if (!move || score === undefined) return `${quote(pair)} is not a move and its score, such as G8:+18.`;
    scores.push({ move, score: Number(score.replace('\u2212', '-')) + 0 });
  }
  const cells = squares.replaceAll('*', 'X').replaceAll('-', '.');
  return { board: Position.fromRows(cells.match(/.{8}/g) ?? []), toMove, scores };
}

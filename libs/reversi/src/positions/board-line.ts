import { quote } from '@outflank/rules';
import { Position } from '../board/position';
import { pluralize } from '../pluralize';
import { takeSide } from './side';

/** A board, and the text after its last square. */
export interface BoardAndRest {
  readonly board: Position;
  readonly rest: string;
}

/** What other programs write for a square, as the inside of a character class. */
export const SIGNS = String.raw`XO*BW._\-`;
export const WIDTHS = [10, 8, 6];

/** A good line is a few hundred characters at most. */
const MAX_LINE = 2000;
/** How many characters after the last square may look like squares, as those of `X b2` and `b - bow` do. */
const MAX_LOOKALIKES = 8;

const SIGN = new RegExp(`[${SIGNS}]`, 'gi');
const RUN = new RegExp(String.raw`^[${SIGNS}\s/,]*`, 'i');
const HAS_WORD = /\s[xobw]*[ac-np-vyz][a-z]/i;
const MORE_SQUARES = new RegExp(String.raw`^(?!\s*--|\s+-\s+\S)\s*[${SIGNS}]+(?![^\s;])`, 'i');
/** A name or a command before a whole board, or the size that GGS puts there. */
const LABEL = new RegExp(
  String.raw`^(?:[^[{]{0,40}?[\p{L}\d][.)]?[\s;:]+(?=[${SIGNS}]{64})|(?:6|8|10)\s+(?=[${SIGNS}]))`,
  'iu',
);

/** Squares in reading order as a board. A string says what is wrong. */
export function boardOfSigns(signs: string, width: number): Position | string {
  const upper = signs.toUpperCase();
  if (/[XO*]/.test(upper) && /[BW]/.test(upper)) return 'The board mixes X and O with b and w. Keep to one pair.';
  if (upper.includes('_') && /[.-]/.test(upper))
    return 'The board has `_` and another sign for empty. If `_` is a hole, write the board as [X O _/. . .].';
  const cells = upper.replace(/[*B]/g, 'X').replaceAll('W', 'O').replace(/[_-]/g, '.');
  return Position.fromRows(Array.from({ length: width }, (_, row) => cells.slice(row * width, (row + 1) * width)));
}

/** Parts a line such as `ffo-40; ---X...` into its label, which may be empty, and the rest. */
export function takeLabel(line: string): { label: string; rest: string } {
  const [label = ''] = LABEL.exec(line) ?? [];
  const isSquares = (label.match(SIGN)?.length ?? 0) > 4 && RUN.exec(label)?.[0] === label;
  return isSquares ? { label: '', rest: line } : { label, rest: line.slice(label.length) };
}

/** Also true for a damaged board, but not for a title that is underlined or framed with dashes or stars. */
export function looksLikeBoardLine(line: string): boolean {
  const start = line.slice(0, MAX_LINE).replace(/[\s/,]/g, '');
  const signs = start.slice(0, 65).match(SIGN)?.join('') ?? '';
  const isWhole = typeof parseBoardLine(line) !== 'string';
  if (isWhole) return /[XOBW]/i.test(signs) || /^(?=.*\*)(?=.*[._-])|^\*{65}$/.test(signs);
  if (signs.length >= 48 && /[XO]|[BW].*[BW].*[BW]/i.test(signs)) return !HAS_WORD.test(line.slice(0, 60));
  const [run = ''] = RUN.exec(start) ?? [];
  return run.length >= 20 && /[XOBW].*[XOBW]/i.test(run);
}

/** Reads 64, 36 or 100 squares from a1 on, however they are spaced. A string says what is wrong. */
export function parseBoardLine(line: string): BoardAndRest | string {
  if (line.length > MAX_LINE) return `A line is at most ${MAX_LINE} characters long.`;
  const [run = ''] = RUN.exec(line) ?? [];
  const signs = [...run.matchAll(SIGN)];
  const width = WIDTHS.find((each) => each ** 2 <= signs.length && signs.length <= each ** 2 + MAX_LOOKALIKES);
  if (width === undefined) return whyNoBoard(line, run);
  const end = (signs[width ** 2 - 1]?.index ?? 0) + 1;
  const [written, rest] = [line.slice(0, end), line.slice(end)];
  if (!endsBoard(written, rest, width)) return whyNoBoard(line, run);
  const board = boardOfSigns(written.match(SIGN)?.join('') ?? '', width);
  return typeof board === 'string' ? board : { board, rest };
}

/** With a square too few the side would pass for the last square, and with one too many a square for the side. */
function endsBoard(written: string, rest: string, width: number): boolean {
  const isApart = /^(?:[\s;,:]|$)/.test(rest);
  const taken = takeSide(rest);
  // Only 64 squares may touch their side, or a line that is cut off after 37 would be a small board.
  if (taken) return (isApart || width === 8) && !MORE_SQUARES.test(taken.rest);
  const endsInSide = /[\s,][XO*BW]$/i.test(written) && /[^\s/,]{2}/.test(written);
  return isApart && !endsInSide && !MORE_SQUARES.test(rest);
}

function whyNoBoard(line: string, run: string): string {
  const words = line.split(';', 1)[0]?.trim().split(/\s+/) ?? [];
  const sideAt = words.findIndex((word, index) => index > 0 && takeSide(word)?.rest === '' && canBeSide(words, index));
  const squares = words.slice(0, sideAt < 0 ? undefined : sideAt).join('');
  const [stray] = new RegExp(`[^${SIGNS}/,]`, 'iu').exec(squares) ?? [];
  const count = (stray === undefined ? squares : run).match(SIGN)?.length ?? 0;
  if (count === 64) return 'The 64 squares must be followed by X or O for the side to move, and by no more squares.';
  if (stray === undefined || /[\s,]$/.test(run))
    return `The board has ${pluralize(count, 'square')}, where it needs 64.`;
  const cause = /[\u2010-\u2015\u2026]/.test(stray) ? ' A word processor may have put it in place of hyphens.' : '';
  return `The board has ${quote(stray)}. Use X for black, O for white and - for empty.${cause}`;
}

/** Among squares that stand one by one, only the last word can be the side. */
const canBeSide = (words: readonly string[], index: number): boolean =>
  index === words.length - 1 || (words[index - 1]?.length ?? 0) > 1;

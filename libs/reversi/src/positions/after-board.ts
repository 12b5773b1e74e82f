import { PASS, quote } from '@outflank/rules';
import { isInside, parseSquare, type Size } from '../board/square';
import { parseMoveList, plainForm, type MoveList } from '../formats/move-list';
import { looksLikeBoardLine } from './board-line';

/** A file's own final margin for the side to move, after a square or `pass`. */
export interface ScoredMove {
  readonly move: string;
  readonly score: number;
}

export type AfterBoard =
  | { readonly kind: 'scores'; readonly scores: readonly ScoredMove[] }
  | ({ readonly kind: 'moves' } & MoveList)
  | { readonly kind: 'title' }
  | { readonly kind: 'fault'; readonly message: string };

const SQUARES = /(?<![a-z])(?:[a-j](?:10|[1-9])(?!\d)|pa|ps)+(?![a-z]{2})/gi;
const SQUARE = /[a-j](?:10|[1-9])/gi;
/** Also true for a damaged pair, which must not be played as a move. */
const SCORED = /(?:^|[\s;,])(?:[a-z]\d{1,2}|pa|ps|pass)\s{0,9}(?:[:=]|[+-]\d+\s?;)/i;
const MOVES_LABEL = /^(?:moves?|transcript|sequence)\s?[:=]\s*/i;

/** Whether the text names at least so many squares. */
export const hasSquares = (text: string, count: number): boolean =>
  (plainForm(text).match(SQUARES)?.join('').match(SQUARE)?.length ?? 0) >= count;

/** Reads what follows a board and its side, on the same line or a later one. */
export function parseAfterBoard(written: string, size: Size): AfterBoard {
  const text = plainForm(written)
    .replace(/^[\s;,:]+/, '')
    .replace(MOVES_LABEL, '');
  const list = parseMoveList(text);
  const isLong = typeof list !== 'string' && list.moves.length > 1 && !text.includes(';');
  const isOneScore = typeof list !== 'string' && list.moves.length === 1 && /^[+-]/.test(list.closing);
  if (isOneScore || (SCORED.test(text) && !isLong)) return parseScores(text, size);
  if (/^(?:[1-8]{2}[\s,]?){4,}$/.test(text))
    return { kind: 'fault', message: `${quote(text)} may be moves as numbers. Write them as squares, such as f5.` };
  if (typeof list === 'string')
    return hasSquares(text, 2) ? { kind: 'fault', message: `${list} Start a comment with %.` } : { kind: 'title' };
  // A line of dashes would be passes.
  const isMoves = list.moves.some((move) => move !== PASS) || /^(?:pa|ps|pass)\b/i.test(text);
  return isMoves ? { kind: 'moves', ...list } : { kind: 'title' };
}

/** On the board's own line, a title may not name even one square. */
export function parseRestOfLine(written: string, size: Size, hasSide: boolean): AfterBoard {
  const text = written.replace(/^[\s;]+/, '');
  const fault = (message: string): AfterBoard => ({ kind: 'fault', message });
  if (!hasSide && /^[^\s\d,]\s*(?:;|$)/.test(text))
    return fault(`The board must be followed by X or O for the side to move, not ${quote(text.charAt(0))}.`);
  if (looksLikeBoardLine(text)) return fault('Put each board on a line of its own.');
  const after = parseAfterBoard(text, size);
  if (after.kind !== 'title' || !(hasSquares(text, 1) || /;\s*[a-j]$/i.test(written))) return after;
  return fault(`${quote(text)} is neither moves nor a move and its score, such as G8:+18.`);
}

function parseScores(text: string, size: Size): AfterBoard {
  const scores: ScoredMove[] = [];
  for (const pair of text.split(/[;,]|(?<=\d)\s(?=\s?\w{2,4}\s?:)/).map((part) => part.trim())) {
    if (pair === '') continue;
    const [, name = '', score] = /^(\w+)\s*:\s*([+-]?\d{1,2}(?:\.\d+)?)$/.exec(pair) ?? [];
    const square = parseSquare(name);
    const move = /^(?:pa|ps|pass)$/i.test(name) ? PASS : square && isInside(size, square) && square.name;
    if (!move || score === undefined)
      return { kind: 'fault', message: `${quote(pair)} is not a move and its score, such as G8:+18.` };
    scores.push({ move, score: Number(score) + 0 });
  }
  return { kind: 'scores', scores };
}

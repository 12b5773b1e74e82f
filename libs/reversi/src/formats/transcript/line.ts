import type { Line } from '@outflank/records';
import { PASS } from '@outflank/rules';
import { inferStart, OPENING_MOVES } from '../infer-start';
import { DAMAGE } from '../legal-reach';
import { closingIn, scanMoves, type Scanned } from '../move-list';
import { STANDARD_SETTINGS, type Start } from '../settings';
import { factsIn, type Facts } from './facts';

export interface ListLine extends Line, Scanned {
  /** `doubtful` is text with a square in it: a title such as `B2 league`, or a damaged end of the game above. */
  readonly kind: 'blank' | 'number' | 'text' | 'doubtful' | 'moves';
  /** What stands before the moves, such as `Moves:` or an id. */
  readonly label: string;
  /** The moves without passes. After any damage, those that can be made out. */
  readonly squares: readonly string[];
  readonly opening: ReturnType<typeof inferStart>;
  readonly facts: Facts | null;
  /** It began with the end of a move or a number from the line above. */
  readonly isTied: boolean;
}

const MOVES_WORDS =
  'moves?|move ?list|transcript|record|game|kifu|sequence|z[uü]e?ge|zugfolge|partie|coups|jugadas|jogadas|movimientos|mosse|zetten|ruchy|ходы';
const MOVES_LABEL = new RegExp(`(?:^|[^\\p{L}])(?:${MOVES_WORDS})(?![\\p{L}])|棋[譜谱]|手順|기보`, 'iu');
/** What follows these is a part of a game that is written elsewhere. */
const PART_LABEL = /\b(?:opening|last|best|legal|pv|variation|example)\b|定石/i;
const WORD = String.raw`\p{L}{3}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const HAS_WORD = new RegExp(WORD, 'u');
const REMARK = new RegExp(
  String.raw`^(?:(?![a-z\d+-])|\s)[^\p{L}\d?]*(?:\d+ ?[-:] ?\d+[^\p{L}]*|[+-]\d+[^\p{L}]*)?(?:\p{L}{1,2}[ .-]+){0,3}(?:${WORD})`,
  'iu',
);
const SQUARE = '[a-j](?:10|[1-9])';
const TWO_SQUARES = new RegExp(`${SQUARE}[\\s,;+-]*(?:\\d+\\. ?)?${SQUARE}(?!\\d)`, 'i');
const FOUR_SQUARES = new RegExp(`(?:${SQUARE}){4}`, 'i');
const EVERY_SQUARE = new RegExp(SQUARE, 'gi');
const LONE_SQUARE = new RegExp(`(?<![a-z\\d])${SQUARE}(?![a-z\\d])`, 'i');
/** An id such as `g001` or `g1` can be read as moves. */
const LIKE_AN_ID = new RegExp(`^(?:[a-z]\\d{3}|\\w{1,12}[\\s,;]+(?:${SQUARE}){8})`, 'i');
const IN_A_SENTENCE = /\s(?!vs?\.?\s)\p{Ll}+\s/u;
const MAX_LABEL = 200;

export const namesMoves = (label: string): boolean => MOVES_LABEL.test(label);

const hasSquare = (text: string): boolean => TWO_SQUARES.test(text) || LONE_SQUARE.test(text);

/** Whether the text after the last move is words, such as an opening's name, and so no damaged move. */
export const isRemark = (tail: string): boolean => REMARK.test(tail.slice(0, MAX_LABEL)) && !hasSquare(tail);

/** A move's number with no full stop is told from damage only by the move after it. */
export const isNumber = (tail: string): boolean => /^\s*\d+$/.test(tail);

export const isStandard = ({ start, first }: Start): boolean =>
  start === STANDARD_SETTINGS.start && first === STANDARD_SETTINGS.first;

/** Whether the line begins as a game does. One move is enough only from the usual start. */
export const opens = ({ moves, opening }: ListLine): boolean =>
  opening.legal >= Math.min(moves.length, OPENING_MOVES) && opening.legal >= (isStandard(opening) ? 1 : 2);

export const numberOf = ({ text }: Line): number => Number(/^(\d+)[.):]/.exec(text)?.[1] ?? 0);

/** True for a game, even a damaged one, but not for a title such as `B2 league` or a table row such as `1,A1`. */
export function looksLikeGame(line: ListLine): boolean {
  const { text, moves, rest, opening, label } = line;
  if (line.kind !== 'moves') return false;
  const squares = moves.filter((move) => move !== PASS).length;
  if (label !== '' || (squares > 0 && opening.legal >= (line.squares.includes(DAMAGE) ? 2 : Math.min(moves.length, 2))))
    return true;
  if (rest === '' && squares > 0 && (numberOf(line) > 0 || (squares > 1 && !/[,;\t]/.test(text)))) return true;
  return FOUR_SQUARES.test(text) || /^.{0,2}(?:[a-h][1-8]){3}/i.test(text);
}

type Listed = Pick<ListLine, keyof Scanned | 'label' | 'opening'>;

function listed(text: string, from = 0): Listed {
  const { moves, signs, rest, tail } = scanMoves(text.slice(from));
  return { moves, signs, rest, tail, label: text.slice(0, from).trim(), opening: inferStart(moves) };
}

/** A label ends with a mark such as `:`. With none it is an id or a name, and only the usual start tells it from damage. */
function afterLabel(text: string): Listed | null {
  for (const { index, 0: end } of text.slice(0, MAX_LABEL).matchAll(/[:=|\]】][\s,;]*|[\s,;]+/g)) {
    const label = text.slice(0, index + end.length);
    const isMarked = /[:=|\]】\t]/.test(end);
    if (index === 0 || !/^[+\d(a-j-]/i.test(text.slice(label.length))) continue;
    if (isMarked && PART_LABEL.test(label)) return null;
    const list = listed(text, label.length);
    const { legal } = list.opening;
    const mayBeMoves = isMarked ? TWO_SQUARES.test(label) : hasSquare(label);
    if (mayBeMoves && (/[\s,;]./.test(list.label) || legal < OPENING_MOVES)) continue;
    if (isMarked && namesMoves(label) && (legal > 0 || TWO_SQUARES.test(text.slice(label.length)))) return list;
    if (isMarked ? legal >= 2 : legal >= 2 && isStandard(list.opening) && !IN_A_SENTENCE.test(label)) return list;
  }
  return null;
}

function kindOf(text: string, { moves, rest, tail, label }: Listed): ListLine['kind'] {
  if (moves.length === 0 && /^(?:\d+[.):]*|[.+-])$/.test(text)) return 'number';
  if (!/[\p{L}\d?]/u.test(text) && (moves.length === 0 || text.includes('---'))) return 'blank';
  if (label !== '' || (moves.length > 0 && (rest === '' || isNumber(tail) || closingIn(tail) !== null))) return 'moves';
  const squares = text.match(EVERY_SQUARE)?.length ?? 0;
  const isMostlySquares = 4 * squares > text.replace(/[^\p{L}]/gu, '').length + squares;
  if (moves.length > 1 || FOUR_SQUARES.test(text)) return 'moves';
  if (TWO_SQUARES.test(text) && isMostlySquares) return 'moves';
  if (HAS_WORD.test(text)) return hasSquare(text) ? 'doubtful' : 'text';
  if (!/[\p{L}?]/u.test(text)) return 'text';
  // Short words, such as `Bo vs Cy` or `X: 27 O: 37`.
  return squares === 0 && /^[^\d?]+ [^?]+$/.test(text.slice(0, MAX_LABEL)) ? 'doubtful' : 'moves';
}

function squaresOf(list: Listed): readonly string[] {
  const { moves, rest, tail } = list;
  const squares = moves.includes(PASS) ? moves.filter((move) => move !== PASS) : moves;
  if (rest === '' || isNumber(tail) || (moves.length > 0 && endsWithText(list))) return squares;
  return [...squares, DAMAGE, ...(rest.toLowerCase().match(EVERY_SQUARE) ?? [])];
}

/** The text is in its plain form, with no padding. */
export function parseLine({ number, text, ended }: Line, isTied = false): ListLine {
  let list = listed(text);
  const isPlain = list.opening.legal >= 2 || (list.rest === '' && !LIKE_AN_ID.test(text));
  const isPart = !isPlain && PART_LABEL.test(/^[^:]{0,40}:/.exec(text)?.[0] ?? '');
  if (!isPlain) list = afterLabel(text) ?? list;
  const facts = list.moves.length === 0 || (!isPlain && list.label === '') ? factsIn(text) : null;
  const kind = facts || isPart ? 'text' : kindOf(text, list);
  const { moves, signs, rest, tail, label, opening } = list;
  const squares = kind === 'moves' || kind === 'doubtful' ? squaresOf(list) : [];
  return { number, text, ended, moves, signs, rest, tail, label, opening, kind, squares, facts, isTied };
}

/** Whether a result or a remark follows the line's moves. */
export const endsWithText = ({ tail }: Scanned): boolean => tail !== '' && (closingIn(tail) !== null || isRemark(tail));

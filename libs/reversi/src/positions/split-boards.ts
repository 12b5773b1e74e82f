import type { Line } from '@outflank/records';
import { MAX_TEXT } from '../board/position-text';
import { withoutPadding } from '../formats/plain-text';
import { hasSquares } from './after-board';
import { lacksBrackets, looksLikeRows, opensBrackets, parseBrackets } from './board-brackets';
import { looksLikeBoardLine, parseBoardLine, takeLabel, type BoardAndRest } from './board-line';
import { heightFor, looksLikeDiagram, parseDiagram, parseLastRow, parseRow, type Row } from './board-rows';

export type Layout = 'line' | 'rows' | 'brackets';

/** A board, which may take several lines, or one line of anything else. */
export type Piece =
  | {
      readonly kind: 'board';
      readonly layout: Layout;
      readonly line: number;
      /** Whether its last line has a line end. */
      readonly ended: boolean;
      /** What stands before it on its line. */
      readonly label: string;
      /** A string says what is wrong. */
      readonly parsed: BoardAndRest | string;
    }
  | ({ readonly kind: 'text' } & Line);

/** GGF has `//` inside a move, as in `B[f5//0.1]`. */
const COMMENT = /(?:%|#|(?<![BW]\[\w{2,4})\/\/).*/;
/** More than any diagram has, so that a file of nothing but rows is not held whole. */
const MAX_ROWS = 100;

/** A disc alone may be a bullet, so only a row of them is a board's. */
const DRAWN = /(?:[●○⚫⚪・·.-]\ufe0f?[\s|]{0,3}){6,}/gu;
const asSigns = (row: string): string =>
  row.replace(/[●⚫]/gu, 'X').replace(/[○⚪]/gu, 'O').replace(/[・·]/g, '.').replaceAll('\ufe0f', '');

export const contentOf = (written: string): string =>
  withoutPadding(written.normalize('NFKC').replace(COMMENT, '').replace(DRAWN, asSigns));

/** The lines that have more than a comment, with a look at the next one. */
class Lines {
  next: Line | undefined;
  /** Whether a blank line or a comment comes before `next`. */
  isApart = false;
  private readonly lines: Iterator<Line, unknown>;
  private isRead = false;

  constructor(lines: Iterable<Line>) {
    this.lines = lines[Symbol.iterator]();
  }

  peek(): Line | undefined {
    for (let isApart = false; !this.isRead; isApart = true) {
      const result = this.lines.next();
      this.next = result.done ? undefined : { ...result.value, text: contentOf(result.value.text) };
      [this.isRead, this.isApart] = [this.next?.text !== '', isApart];
    }
    return this.next;
  }

  take(): Line | undefined {
    const line = this.peek();
    this.isRead = false;
    return line;
  }
}

export function* splitBoards(written: Iterable<Line>): Iterable<Piece> {
  const lines = new Lines(written);
  let hasBrackets = false;
  for (let first = lines.take(); first; first = lines.take()) {
    const { number: line, text, ended } = first;
    // After one board in brackets, rows with no `[` before them are a damaged one.
    if (opensBrackets(text) || (hasBrackets && looksLikeRows(text) && /^\[|[/\]]$/.test(text))) {
      hasBrackets = true;
      yield takeBrackets(first, lines);
      continue;
    }
    const row = parseRow(text);
    const { label, rest } = takeLabel(text);
    if (row) yield* takeDiagram(first, row, lines);
    else if (looksLikeBoardLine(rest) && !hasSquares(label, 2))
      yield { kind: 'board', layout: 'line', line, ended, label, parsed: parseBoardLine(rest) };
    else if (lacksBrackets(text))
      yield { kind: 'board', layout: 'brackets', line, ended, label: '', parsed: parseBrackets(text) };
    else yield { kind: 'text', ...first };
  }
}

function takeBrackets(first: Line, lines: Lines): Piece {
  let [{ text }, last] = [first, first];
  for (let next; !last.text.includes(']') && (next = lines.peek()) && !/^(?:BO)?\[/i.test(next.text); last = next) {
    if (text.length <= MAX_TEXT) text += ` ${next.text}`;
    lines.take();
  }
  const { ended } = last;
  return { kind: 'board', layout: 'brackets', line: first.number, ended, label: '', parsed: parseBrackets(text) };
}

function* takeDiagram(first: Line, top: Row, lines: Lines): Iterable<Piece> {
  const [rows, taken] = [[top], [first]];
  const height = heightFor(top.signs.length);
  for (let next; rows.length < MAX_ROWS && (next = lines.peek());) {
    if (rows.length >= height && (lines.isApart || rows.at(-1)?.rest)) break;
    const row = (rows.length === height - 1 && parseLastRow(next.text, top.signs.length)) || parseRow(next.text);
    if (!row || opensBrackets(next.text)) break;
    rows.push(row);
    taken.push(next);
    lines.take();
  }
  const [line, ended] = [first.number, taken.at(-1)?.ended ?? true];
  if (looksLikeDiagram(rows))
    yield { kind: 'board', layout: 'rows', line, ended, label: '', parsed: parseDiagram(rows) };
  else if (looksLikeBoardLine(first.text) && rows.length === 1)
    yield { kind: 'board', layout: 'line', line, ended, label: '', parsed: parseBoardLine(first.text) };
  else for (const each of taken) yield { kind: 'text', ...each };
}

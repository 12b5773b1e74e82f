import { LIMITS, Unreadable, type Line } from '@outflank/records';
import { closingIn, plainForm, unwrapped } from '../move-list';
import { withoutPadding } from '../plain-text';
import { endsWithText, parseLine, type ListLine } from './line';
import { withPlainMoves } from './spelled-out';

/** The end of a line, and the start of the next, that are the halves of one move, number or sign. */
const HALVES: readonly (readonly [RegExp, RegExp])[] = [
  [/(?:^|[^a-z]|p(?:ass|a|s))[a-j]$/i, /^(?:10|\d)(?![.)])/],
  [/[a-j]1$/i, /^0(?![\d.)]| ?[-:] ?\d)/],
  [/(?:^|[^a-z])p$/i, /^(?:ass|as$|a(?!\d)|s)/i],
  [/(?:^|[^a-z])pa$/i, /^ss?/i],
  [/(?:^|[^a-z])pas$/i, /^s/i],
  [/(?:^|[^-])(?:--)*-$/, /^(?:-|[a-j](?:10|\d|$))/i],
  [/\+$/, /^[a-j](?:10|\d|$)/i],
  [/(?:^|\s)\d$/, /^\d[.)]+/],
  [/(?:^|\s)\d\d?$/, /^[.)]+/],
];

/** How much of the next line a wrap at a fixed width has broken off this one. */
function brokenOff(line: ListLine, next: string, width: number): number {
  const { text, moves, rest, tail, kind } = line;
  if (rest === '' && !/(?:[a-j]1|pa|-)$/i.test(text.slice(-2))) return 0;
  const isText = moves.length === 0 && /(?!pas)\p{L}{3}/iu.test(text) && !/:\s*\S$/.test(text);
  const isTitle = text.length === 1 && width === Infinity && !line.isTied && next.length > 3;
  if (isText || isTitle || kind === 'blank') return 0;
  if (/^[-+:\d ]+$/.test(next) && closingIn(tail + next) !== null && (closingIn(tail) === null || text.length >= width))
    return next.length;
  if (moves.length > 0 && endsWithText(line) && !/pas$/i.test(text)) return 0;
  // In the form `5f`, the letter comes last.
  if (moves.length > 0 && /^\d$/.test(tail) && /^[a-j](?:\d[a-j])*\d?$/i.test(next)) return 1;
  const end = text.slice(-8);
  for (const [before, after] of HALVES) {
    const half = before.test(end) && after.exec(next);
    if (half) return half[0].length;
  }
  return 0;
}

function* trimmed(lines: Iterable<Line>): Iterable<Line> {
  for (const { number, text, ended } of lines)
    yield { number, text: unwrapped(withoutPadding(plainForm(text))), ended };
}

function* parsed(lines: Iterable<Line>): Generator<ListLine> {
  let held: ListLine | undefined;
  /** The length of the line before the held one, if that has moves. */
  let width = Infinity;
  for (const { number, text: written, ended } of withPlainMoves(trimmed(lines))) {
    let text = written;
    let isTied = false;
    if (held) {
      const length = held.text.length < LIMITS.lineCharacters ? brokenOff(held, text, width) : 0;
      if (length > 0) {
        const isWhole = length === text.length;
        held = parseLine({ ...held, text: held.text + text.slice(0, length), ended: ended || !isWhole }, held.isTied);
        if (isWhole) continue;
        text = text.slice(length).trimStart();
        isTied = held.squares.length > 0;
      }
      width = held.kind === 'moves' ? held.text.length - 3 : Infinity;
      yield held;
    }
    held = parseLine({ number, text, ended }, isTied);
  }
  if (held) yield held;
}

/** The lines of a transcript, with no move broken between two. Those to come can be looked at. */
export class ListLines {
  private readonly source: Iterator<ListLine>;
  private readonly ahead: ListLine[] = [];
  /** It is thrown in its place, so that the games before it are kept. */
  private failure: Unreadable | undefined;

  constructor(lines: Iterable<Line>) {
    this.source = parsed(lines);
  }

  take(): ListLine | undefined {
    this.peek(0);
    if (this.failure && this.ahead.length === 0) throw this.failure;
    return this.ahead.shift();
  }

  /** The next lines, which stay to be taken. */
  *coming(most: number): Iterable<ListLine> {
    for (let at = 0; at < most; at++) {
      const line = this.peek(at);
      if (!line) return;
      yield line;
    }
  }

  private peek(at: number): ListLine | undefined {
    try {
      const next = at < this.ahead.length ? null : this.source.next();
      if (next?.done === false) this.ahead.push(next.value);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.failure = error;
    }
    return this.ahead[at];
  }
}

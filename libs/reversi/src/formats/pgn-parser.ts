import { formatCount, LIMITS, type Line } from '@outflank/records';
import { PASS, quote } from '@outflank/rules';
import { SQUARE_PATTERN } from '../board/square';
import { PgnHeader, REQUIRED_TAGS } from './pgn-header';

/** A game's tags and moves, parsed but not yet validated. */
export interface RawGame {
  readonly line: number;
  readonly tags: PgnHeader;
  readonly moves: string[];
  /** What came last. `number` is a move's number with no move after it. */
  stage: 'tags' | 'number' | 'move' | 'result';
  /** The result after the moves. */
  closing: string | null;
  /** Whether a line end follows the last thing that was read. */
  ended: boolean;
  size: number;
  fault: { readonly line: number; readonly message: string } | null;
}

const TAG = /\[ *(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]/sy;
/** To the end of its line, for programs that do not escape a quote, and editors that curl one. */
const LOOSE_TAG = /\[ *(\w+)\s*["“”](.*)["“”]\s*\]$/sy;
const TAG_LINE = /^\[ *\w+\s*["“”].*\]$/s;
const RESULT = /(?:1\/2-1\/2|½-½|\d{1,3}(?:\.5)? ?[-–:] ?\d{1,3}(?:\.5)?(?![\d.])|\*)/y;
const NUMBER = /\d+[.…]*/y;
const MOVE = new RegExp(String.raw`${SQUARE_PATTERN}|(--|@@|(?:pass|pa|ps)\b)`, 'iy');
const IGNORED = /[\s,!?.…]+|\$\d+|;.*/sy;
const WORD = /[^\s[{()]+/y;
const NUMBERED_MOVE = /^\d+\.+\s*[a-z]\d/i;
const SQUARE = /\b(?:[a-h][1-8])+\b/i;

/** PGN has no required end of a game, so a game is returned only when the next begins, or by `end`. */
export class PgnParser {
  private raw: RawGame | null = null;
  private done: RawGame[] = [];
  private line: Line = { number: 0, text: '', ended: true };
  private inComment = false;
  private variations = 0;
  private afterBlank = false;

  /** Returns the games that end before this line. */
  addLine(line: Line): RawGame[] {
    const text = line.text.trim();
    this.line = line;
    // A comment or a variation that was never closed must not swallow the next game.
    if ((this.inComment || this.variations > 0) && TAG_LINE.test(text)) this.finish();
    if (this.inComment || !this.isProse(text)) for (let at = 0; at < text.length;) at = this.readToken(text, at);
    this.afterBlank = text === '';
    if (this.raw && (this.raw.size += line.text.length + 1) > LIMITS.gameCharacters)
      this.fail(`A game is at most ${formatCount(LIMITS.gameCharacters)} characters long.`);
    return this.done.splice(0);
  }

  /** The last game. */
  end(): RawGame | null {
    this.finish();
    return this.done.pop() ?? null;
  }

  /** A title, or a note between games. */
  private isProse(text: string): boolean {
    if (text.startsWith('%')) return true;
    if (NUMBERED_MOVE.test(text) || /^\[ *\w+\s*["“”]/.test(text)) return false;
    if (!this.raw) return true;
    if (/^[[{]/.test(text) || this.variations > 0) return false;
    if (this.raw.stage === 'result') return !NUMBERED_MOVE.test(`1.${text}`) && !/^\d+\.?$/.test(text);
    return this.afterBlank && /^(?:[#=]|---|(?!pass\b)\p{L}{3})/iu.test(text) && !SQUARE.test(text);
  }

  /** Reads one token, and returns where the next starts. */
  private readToken(text: string, at: number): number {
    const match = (pattern: RegExp): RegExpExecArray | null => {
      pattern.lastIndex = at;
      return pattern.exec(text);
    };
    if (this.inComment || text[at] === '{') {
      const end = text.indexOf('}', at);
      this.inComment = end < 0;
      return end < 0 ? text.length : end + 1;
    }
    if (text[at] === '[') {
      const [whole, name, value = ''] = match(TAG) ?? match(LOOSE_TAG) ?? [];
      this.addTag(name?.toLowerCase(), value, text.slice(at));
      return at + (whole?.length ?? text.length);
    }
    if (text[at] === '(' || text[at] === ')') {
      if (text[at] === ')' && this.variations === 0) this.fail('`)` closes no variation.');
      else this.variations += text[at] === '(' ? 1 : -1;
      if (this.variations > LIMITS.nesting)
        this.fail(`Variations are nested at most ${formatCount(LIMITS.nesting)} deep.`);
      return at + 1;
    }
    const [ignored] = match(IGNORED) ?? [];
    if (ignored) return at + ignored.length;
    if (this.variations > 0) return at + (match(WORD)?.[0].length ?? 1);

    const [result] = match(RESULT) ?? [];
    if (result) {
      this.enterStage('result').closing = result;
      return at + result.length;
    }
    const [number] = match(NUMBER) ?? [];
    if (number) {
      this.enterStage('number');
      return at + number.length;
    }
    const [move, pass] = match(MOVE) ?? [];
    if (move) {
      const { moves, fault } = this.enterStage('move');
      if (!fault && moves.push(pass ? PASS : move.toLowerCase()) > LIMITS.moves)
        this.fail(`A game has at most ${formatCount(LIMITS.moves)} moves.`);
      return at + move.length;
    }
    const [word = ' '] = match(WORD) ?? [];
    if (this.raw?.stage === 'result') return at + word.length;
    this.enterStage('move');
    this.fail(`${quote(word)} is no square, pass or result.${this.cutOffNote()}`);
    return at + word.length;
  }

  private addTag(name: string | undefined, value: string, rest: string): void {
    if (this.raw && this.raw.stage !== 'tags') this.finish();
    const { tags, fault } = this.enterStage('tags');
    if (name === undefined) this.fail(`${quote(rest)} is not a whole tag.${this.cutOffNote()}`);
    if (name === undefined || (fault && !REQUIRED_TAGS.includes(name))) return;
    const next = tags.add(name, value.replace(/\\(["\\])/g, '$1').trim(), this.line.number, this.afterBlank);
    // Only the first tag of a line comes after the blank one.
    this.afterBlank = false;
    if (!next) return;
    this.finish();
    this.enterStage('tags', next);
  }

  private cutOffNote(): string {
    return this.line.ended ? '' : ' The file may be cut off.';
  }

  private enterStage(stage: RawGame['stage'], header?: PgnHeader): RawGame {
    if (this.raw?.stage === 'result' && stage !== 'result') this.finish();
    const { number, ended } = this.line;
    const tags = this.raw?.tags ?? header ?? new PgnHeader(number);
    this.raw ??= { line: tags.line, tags, moves: [], stage, closing: null, ended, size: 0, fault: null };
    return Object.assign(this.raw, { stage, ended });
  }

  private finish(): void {
    if (this.inComment) this.fail('A comment is not closed. The game may be cut off.');
    if (this.variations > 0) this.fail('A variation is not closed. The game may be cut off.');
    this.raw?.tags.close();
    if (this.raw) this.done.push(this.raw);
    [this.raw, this.inComment, this.variations] = [null, false, 0];
  }

  private fail(message: string): void {
    if (this.raw) this.raw.fault ??= { line: this.line.number, message };
  }
}

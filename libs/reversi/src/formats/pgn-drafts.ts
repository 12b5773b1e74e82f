import { inWords, LIMITS, type Line } from '@outflank/records';
import { PASS, quote } from '@outflank/rules';
import { SQUARE_PATTERN } from '../board/square';

/** A game's text, taken apart but not yet judged. */
export interface Draft {
  readonly line: number;
  /** By name in lower case. */
  readonly tags: Map<string, string>;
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
const ROSTER = ['event', 'site', 'date', 'black', 'white', 'result'];

/** PGN has nothing that must end a game, so a game is given out only when the next begins, or by `end`. */
export class Drafts {
  private draft: Draft | null = null;
  private done: Draft[] = [];
  private line: Line = { number: 0, text: '', ended: true };
  private inComment = false;
  private variations = 0;
  private afterBlank = false;

  /** Gives the games that this line has shown to be over. */
  take(line: Line): Draft[] {
    const text = line.text.trim();
    this.line = line;
    // A comment or a variation that was never closed must not swallow the next game.
    if ((this.inComment || this.variations > 0) && TAG_LINE.test(text)) this.finish();
    if (this.inComment || !this.isProse(text)) for (let at = 0; at < text.length;) at = this.step(text, at);
    this.afterBlank = text === '';
    if (this.draft && (this.draft.size += line.text.length + 1) > LIMITS.gameCharacters)
      this.fail(`A game is at most ${inWords(LIMITS.gameCharacters)} characters long.`);
    return this.done.splice(0);
  }

  /** The last game. */
  end(): Draft | null {
    this.finish();
    return this.done.pop() ?? null;
  }

  /** A title, or a note between games. */
  private isProse(text: string): boolean {
    if (text.startsWith('%')) return true;
    if (NUMBERED_MOVE.test(text) || /^\[ *\w+\s*["“”]/.test(text)) return false;
    if (!this.draft) return true;
    if (/^[[{]/.test(text) || this.variations > 0) return false;
    if (this.draft.stage === 'result') return !NUMBERED_MOVE.test(`1.${text}`) && !/^\d+\.?$/.test(text);
    return this.afterBlank && /^(?:[#=]|---|(?!pass\b)\p{L}{3})/iu.test(text) && !SQUARE.test(text);
  }

  /** Reads one token, and gives where the next starts. */
  private step(text: string, at: number): number {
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
      if (this.variations > LIMITS.nesting) this.fail(`Variations are nested at most ${inWords(LIMITS.nesting)} deep.`);
      return at + 1;
    }
    const [ignored] = match(IGNORED) ?? [];
    if (ignored) return at + ignored.length;
    if (this.variations > 0) return at + (match(WORD)?.[0].length ?? 1);

    const [result] = match(RESULT) ?? [];
    if (result) {
      this.reach('result').closing = result;
      return at + result.length;
    }
    const [number] = match(NUMBER) ?? [];
    if (number) {
      this.reach('number');
      return at + number.length;
    }
    const [move, pass] = match(MOVE) ?? [];
    if (move) {
      const { moves, fault } = this.reach('move');
      if (!fault && moves.push(pass ? PASS : move.toLowerCase()) > LIMITS.moves)
        this.fail(`A game has at most ${inWords(LIMITS.moves)} moves.`);
      return at + move.length;
    }
    const [word = ' '] = match(WORD) ?? [];
    if (this.draft?.stage === 'result') return at + word.length;
    this.reach('move');
    this.fail(`${quote(word)} is no square, pass or result.${this.cutHint()}`);
    return at + word.length;
  }

  private addTag(name: string | undefined, value: string, rest: string): void {
    const { draft } = this;
    // The same tag again with no moves between is the next game's. Only those that every game has can tell.
    const isRepeated = name !== undefined && ROSTER.includes(name) && draft?.tags.has(name);
    if (draft && (draft.stage !== 'tags' || isRepeated)) this.finish();
    const { tags, fault } = this.reach('tags');
    if (name === undefined) this.fail(`${quote(rest)} is not a whole tag.${this.cutHint()}`);
    else if (!fault || ROSTER.includes(name)) tags.set(name, value.replace(/\\(["\\])/g, '$1'));
  }

  private cutHint(): string {
    return this.line.ended ? '' : ' The file may be cut off.';
  }

  private reach(stage: Draft['stage']): Draft {
    if (this.draft?.stage === 'result' && stage !== 'result') this.finish();
    const { number: line, ended } = this.line;
    this.draft ??= { line, tags: new Map(), moves: [], stage, closing: null, ended, size: 0, fault: null };
    return Object.assign(this.draft, { stage, ended });
  }

  private finish(): void {
    if (this.inComment) this.fail('A comment is not closed. The game may be cut off.');
    if (this.variations > 0) this.fail('A variation is not closed. The game may be cut off.');
    if (this.draft) this.done.push(this.draft);
    [this.draft, this.inComment, this.variations] = [null, false, 0];
  }

  private fail(message: string): void {
    if (this.draft) this.draft.fault ??= { line: this.line.number, message };
  }
}

import { findMark, type Sample } from '../format';
import type { GameFile } from '../game-file';
import { formatCount, LIMITS } from '../limits';
import { textOf } from '../text';
import { Unreadable } from '../unreadable';

/** One object at the top of a file, or in a list there, by the line on which it begins. */
export type JsonDocument = { readonly line: number } & ({ readonly text: string } | { readonly fault: string });

/** Far deeper than any rules, and shallow enough for whatever walks a value by recursion. */
const MAX_DEPTH = 100;

const TOO_LONG = `A game in JSON is at most ${formatCount(LIMITS.jsonGameCharacters)} characters long.`;
const TOO_DEEP = `A game in JSON is nested at most ${MAX_DEPTH} deep.`;

/** Finds where each object ends by its brackets alone, and leaves the rest to JSON.parse. */
class DocumentScanner {
  line = 1;
  /** Null between documents. Its text is null once it has been refused. */
  open: { readonly line: number; text: string | null } | null = null;
  inList = false;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private inTitle = false;
  private hasBegun = false;

  *scan(piece: string): Iterable<JsonDocument> {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      const character = piece.charAt(at);
      if (character === '\n') this.line++;
      if (!this.open && this.begins(character)) [this.open, from] = [{ line: this.line, text: '' }, at];
      if (!this.open) continue;
      this.follow(character);
      if (this.depth > MAX_DEPTH) yield* this.refuse(TOO_DEEP);
      if (this.depth > 0) continue;
      yield* this.keep(piece.slice(from, at + 1));
      const { line, text } = this.open;
      this.open = null;
      if (text !== null) yield { line, text };
    }
    yield* this.keep(piece.slice(from));
  }

  private begins(character: string): boolean {
    if (character === '\n') this.inTitle = false;
    if (this.inTitle || /[\s,]/.test(character)) return false;
    if (character === '{') return (this.hasBegun = true);
    if (character === (this.inList ? ']' : '[')) this.inList = !this.inList;
    else if (this.hasBegun) throw new Unreadable('There is something other than a game here.', this.line);
    else [this.inTitle, this.inList] = [true, false];
    return false;
  }

  private follow(character: string): void {
    // No string spans lines, so a lost quote spoils one game and not the rest of the file.
    if (character === '\n') this.inString = this.escaped = false;
    else if (this.escaped) this.escaped = false;
    else if (character === '"') this.inString = !this.inString;
    else if (this.inString) this.escaped = character === '\\';
    else if (character === '{' || character === '[') this.depth++;
    else if (character === '}' || character === ']') this.depth--;
  }

  private *keep(text: string): Iterable<JsonDocument> {
    if (typeof this.open?.text !== 'string') return;
    this.open.text += text;
    if (this.open.text.length > LIMITS.jsonGameCharacters) yield* this.refuse(TOO_LONG);
  }

  private *refuse(fault: string): Iterable<JsonDocument> {
    if (typeof this.open?.text !== 'string') return;
    this.open.text = null;
    yield { line: this.open.line, fault };
  }
}

/** Where a sample's objects begin, if they have a format's mark. */
export function findDocuments({ text }: Sample, mark: RegExp): number | null {
  const start = findMark(text, /^[ \t[]*\{/m);
  return start !== null && mark.test(text.slice(start)) ? start : null;
}

/** The objects of a file, one in memory at a time: alone, in a row or in a list, and below any title. */
export function* documentsOf(file: GameFile): Iterable<JsonDocument> {
  const scanner = new DocumentScanner();
  for (const piece of textOf(file)) yield* scanner.scan(piece);
  const { open, inList, line } = scanner;
  if (typeof open?.text === 'string')
    yield { line: open.line, fault: 'The file ends before the game does. It may be cut off.' };
  else if (inList) throw new Unreadable('The list of games has no closing `]`. The file may be cut off.', line);
}

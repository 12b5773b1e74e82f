import { findMark, formatCount, LIMITS } from '@outflank/records';
import { quote } from '@outflank/rules';

/** `KEY[value]`, with the key in capitals. A key with several values gives one of these for each. */
export interface Property {
  readonly key: string;
  readonly value: string;
}

/** A game's main line, or what is wrong with it. */
export interface PropertyList {
  /** Null for a fault outside any game. */
  readonly game: number | null;
  readonly line: number;
  readonly properties: readonly Property[] | string;
}

/** SGF has escapes and variations. GGF has neither, but a line may say how many games it holds. */
export type Dialect = 'ggf' | 'sgf';

const CUT_OFF = 'The game is not closed. It is cut off.';
/** How much of the skipped text is kept, to recognize the start of a game. */
const TAIL = 32;
/** At the start of a line, or after a count. Further along, it is source code or prose that quotes a game. */
const FIRST_GAME = /^[^\S\n]*(?:\d+[^\S\n]*)?\(\s{0,20};\s{0,20}[a-z]{1,20}\s{0,20}\[/im;

/** Where the first game of a sample begins, if it is in this dialect. The two open alike, and differ in `GM`. */
export function findPropertyList(text: string, dialect: Dialect): number | null {
  const start = findMark(text, FIRST_GAME);
  if (start === null) return null;
  const rest = text.slice(start);
  const [, game] = /\bGM\s{0,20}\[\s{0,20}(\w)/i.exec(rest) ?? [];
  const isGgf = game === undefined ? /\b(?:BO|TY)\[/i.test(rest) : !/\d/.test(game);
  return isGgf === (dialect === 'ggf') ? start : null;
}

/** The value of the first property with a key. */
export const valueIn = (properties: readonly Property[], wanted: string): string | undefined =>
  properties.find(({ key }) => key === wanted)?.value.trim();

export function* propertyListsOf(pieces: Iterable<string>, dialect: Dialect): Iterable<PropertyList> {
  const scanner = new PropertyScanner(dialect);
  for (const piece of pieces) {
    for (const character of piece) scanner.take(character);
    yield* scanner.found.splice(0);
  }
  scanner.end();
  yield* scanner.found;
}

/** Takes one character at a time, so that neither a long line nor deep nesting costs memory or stack. */
class PropertyScanner {
  readonly found: PropertyList[] = [];
  private state: 'outside' | 'opening' | 'game' | 'value' | 'escape' = 'outside';
  /** The key, the value or the stretch between games that is being read. */
  private text = '';
  private key = '';
  private line = 1;
  private depth = 0;
  private onMainLine = true;
  /** The first properties since the last `(`, which may turn out to be the next game's. */
  private sinceBracket: Property[] = [];
  /** The games that a line's count has announced, and that have not begun yet. */
  private gamesExpected = 0;
  private game = { number: 0, line: 0, size: 0, failed: false, properties: [] as Property[] };

  constructor(private readonly dialect: Dialect) {}

  take(character: string): void {
    if (this.depth > 0 && ++this.game.size > LIMITS.gameCharacters && !this.game.failed)
      this.fail(`A game is at most ${formatCount(LIMITS.gameCharacters)} characters long.`);
    if (this.depth === 0) this.betweenGames(character);
    else if (this.state === 'game') this.betweenValues(character);
    else this.inValue(character);
    if (character === '\n') this.line++;
    if (this.text.length > 8 * TAIL && (this.depth === 0 || this.game.failed)) this.text = this.text.slice(-TAIL);
  }

  end(): void {
    if (this.depth > 0) this.fail(CUT_OFF);
    else if (this.state === 'opening' || this.gamesExpected > 0 || this.count() > 0)
      this.found.push({ game: null, line: this.line, properties: 'The file ends before a game. It is cut off.' });
  }

  private betweenGames(character: string): void {
    if (this.state === 'opening' && character === ';') {
      this.gamesExpected = Math.max(0, (this.count() || this.gamesExpected) - 1);
      this.open();
      return;
    }
    if (character === '(') this.state = 'opening';
    else if (this.state === 'outside' || character.trim() !== '') {
      this.state = 'outside';
      this.text += character;
    }
    if (character === '[' && !this.game.failed && /[;\]]\s?[BW]\[$/i.test(this.text.slice(-TAIL))) {
      this.game.failed = true;
      this.found.push({ game: null, line: this.line, properties: 'There are moves outside any game.' });
    }
  }

  /** A line of GGF holds one game, or the two of a synchro match. */
  private count(): number {
    return this.dialect === 'ggf' ? Number(/(?:^|\n) *([12]) *$/.exec(this.text.slice(-TAIL))?.[1] ?? 0) : 0;
  }

  private betweenValues(character: string): void {
    if (/[a-z]/i.test(character)) this.text += character;
    else if (character === '[') this.openValue();
    else if (character === '(') this.openVariation();
    else if (character === ')' || character === ';') {
      if (this.text !== '') this.fail(`${quote(this.text)} has no value.`);
      [this.text, this.key] = ['', ''];
      if (character === ')') this.close();
    } else if (character.trim() !== '') this.fail(`${quote(character)} is outside any value.`);
  }

  private openValue(): void {
    const key = this.text.toUpperCase() || this.key;
    // What looked like a variation is the next game.
    if (this.depth > 1 && key === 'GM') {
      this.reopen();
      this.game.properties = this.sinceBracket.splice(0);
    }
    if (key === '') this.fail('A value has no key.');
    [this.state, this.key, this.text] = ['value', key, ''];
  }

  private inValue(character: string): void {
    if (this.state === 'escape') {
      if (character !== '\n') this.text += character;
      this.state = 'value';
    } else if (character === '\\' && this.dialect === 'sgf') this.state = 'escape';
    else if (character === ']') {
      const property = { key: this.key, value: this.text };
      if (this.onMainLine && !this.game.failed) this.game.properties.push(property);
      if (this.sinceBracket.length < TAIL) this.sinceBracket.push(property);
      [this.state, this.text] = ['game', ''];
    } else if (character === '[' && this.endsWithGameStart()) {
      const key = this.text.slice(-2).toUpperCase();
      this.reopen();
      [this.state, this.key] = ['value', key];
    } else this.text += character;
  }

  /** A game that was cut inside a value must not swallow the next. A comment may quote one, though. */
  private endsWithGameStart(): boolean {
    const mayQuote = this.key === 'C' || this.key === 'GC';
    // Looking at the end of a long value again and again would be slow.
    return !mayQuote && this.text.length < 1000 && /\(;(?:GM|FF)$/i.test(this.text.slice(-4));
  }

  private openVariation(): void {
    if (this.dialect === 'ggf') {
      this.reopen();
      return;
    }
    [this.text, this.key, this.sinceBracket] = ['', '', []];
    if (++this.depth > LIMITS.nesting && !this.game.failed)
      this.fail(`Variations are nested at most ${formatCount(LIMITS.nesting)} deep.`);
  }

  private open(): void {
    this.game = { number: this.game.number + 1, line: this.line, size: 0, failed: false, properties: [] };
    [this.state, this.text, this.key, this.depth, this.onMainLine] = ['game', '', '', 1, true];
  }

  private reopen(): void {
    this.fail(CUT_OFF);
    this.open();
  }

  private close(): void {
    this.onMainLine = false;
    if (--this.depth > 0) return;
    const { number, line, failed, properties } = this.game;
    if (!failed) this.found.push({ game: number, line, properties });
    this.state = 'outside';
  }

  /** Reports a game's first fault at once. The rest of the game is skipped. */
  private fail(message: string): void {
    if (!this.game.failed) this.found.push({ game: this.game.number, line: this.line, properties: message });
    this.game.failed = true;
  }
}

/** Every game has these, so they show where the next game's tags begin. */
export const REQUIRED_TAGS = ['event', 'site', 'date', 'black', 'white', 'result'];

const isPlaceholder = (value: string): boolean => /^(?:[\s?*.-]*|0+\.0+\.0+)$/.test(value);

/**
 * The tags before a game's moves. A tag may come twice, as Edax's `Date` does. But a game may also have no moves, and
 * then the repeats are the next game's: that shows in a blank line before them, or in most of the tags coming again.
 */
export class PgnHeader {
  /** By name in lower case: the first value that says something, and the last one that differs from it. */
  private readonly values = new Map<string, readonly string[]>();
  /** The tags since a repeat, which may turn out to be the next game's. */
  private rest: PgnHeader | null = null;
  private last = '';
  /** Whether a blank line is this file's usual line end. */
  private isSpaced = false;

  constructor(readonly line: number) {}

  /** Returns the next game's header, if this tag shows that it has begun. */
  add(name: string, value: string, line: number, afterBlank: boolean): PgnHeader | null {
    const isRepeat = REQUIRED_TAGS.includes(name) && this.values.has(name);
    const isAfterGap = isRepeat && afterBlank && !this.isSpaced;
    if (isAfterGap) this.close();
    if (isAfterGap || (isRepeat && name !== this.last)) this.rest ??= new PgnHeader(line);
    (this.rest ?? this).store(name, value, afterBlank);
    if (!this.rest || !isRepeat) return null;

    const { rest } = this;
    const own = REQUIRED_TAGS.filter((each) => this.values.has(each));
    const repeated = own.filter((each) => rest.values.has(each));
    if (!isAfterGap && (repeated.length < 2 || repeated.length * 2 <= own.length)) return null;
    this.rest = null;
    return rest;
  }

  /** Takes the tags that were in doubt as its own. */
  close(): void {
    for (const [name, values] of this.rest?.values ?? []) for (const value of values) this.store(name, value, false);
    this.rest = null;
  }

  /** Two where the tag comes again with another value. */
  all(name: string): readonly string[] {
    return this.values.get(name) ?? [];
  }

  /** Empty if there is no such tag. */
  get(name: string): string {
    return this.all(name).at(REQUIRED_TAGS.includes(name) ? 0 : -1) ?? '';
  }

  private store(name: string, value: string, afterBlank: boolean): void {
    if (this.values.size === 1) this.isSpaced = afterBlank;
    this.last = name;
    const [first] = this.all(name);
    if (first === undefined || isPlaceholder(first)) this.values.set(name, [value]);
    else if (!isPlaceholder(value) && value.toLowerCase() !== first.toLowerCase())
      this.values.set(name, [first, value]);
  }
}

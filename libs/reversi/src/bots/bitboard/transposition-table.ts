/** An entry is a whole position, so two can never be mistaken for each other; then its bounds, move and depth. */
const [BOUNDS, ABOUT, WIDTH] = [4, 5, 6];
const [MIN_BITS, MAX_BITS] = [8, 20];

export const MISSING = -1;
/** Beyond any score, and within 16 bits. */
export const SCORE_BOUND = 30_000;

/** A transposition table. Each bucket keeps its deepest entry and its latest. */
export class TranspositionTable {
  private readonly words: Int32Array;
  private readonly shift: number;

  /** Sized for a search of so many positions, up to 24 MB. */
  constructor(nodes: number) {
    const bits = Math.max(MIN_BITS, Math.min(MAX_BITS, Math.ceil(Math.log2(1 + nodes / 16))));
    this.words = new Int32Array(WIDTH << bits);
    this.shift = 33 - bits;
  }

  /** The position's entry, or MISSING. It is good until the next `store`. */
  find(pl: number, ph: number, ol: number, oh: number): number {
    const first = this.bucketOf(pl, ph, ol, oh);
    if (this.holds(first, pl, ph, ol, oh)) return first;
    return this.holds(first + WIDTH, pl, ph, ol, oh) ? first + WIDTH : MISSING;
  }

  lower(entry: number): number {
    return (this.words[entry + BOUNDS] ?? 0) >> 16;
  }

  upper(entry: number): number {
    return ((this.words[entry + BOUNDS] ?? 0) << 16) >> 16;
  }

  move(entry: number): number {
    return (this.words[entry + ABOUT] ?? 0) & 63;
  }

  depth(entry: number): number {
    return (this.words[entry + ABOUT] ?? 0) >> 6;
  }

  store(
    pl: number,
    ph: number,
    ol: number,
    oh: number,
    depth: number,
    lower: number,
    upper: number,
    move: number,
  ): void {
    const { words } = this;
    let entry = this.find(pl, ph, ol, oh);
    if (entry === MISSING) {
      entry = this.bucketOf(pl, ph, ol, oh);
      if (this.depth(entry) > depth) entry += WIDTH;
      else for (let word = entry; word < entry + WIDTH; word++) words[word + WIDTH] = words[word] ?? 0;
      words[entry] = pl;
      words[entry + 1] = ph;
      words[entry + 2] = ol;
      words[entry + 3] = oh;
    } else if (this.depth(entry) > depth) {
      return;
    } else if (this.depth(entry) === depth && lower <= this.upper(entry) && upper >= this.lower(entry)) {
      // Keeps the stored move if this search gave a worse lower bound, since its best move is less reliable.
      if (lower < this.lower(entry)) move = this.move(entry);
      lower = Math.max(lower, this.lower(entry));
      upper = Math.min(upper, this.upper(entry));
    }
    words[entry + BOUNDS] = (lower << 16) | (upper & 0xffff);
    words[entry + ABOUT] = (depth << 6) | move;
  }

  private bucketOf(pl: number, ph: number, ol: number, oh: number): number {
    const mine = Math.imul(pl, 0x2c1b3c6d) ^ Math.imul(ph ^ (ph >>> 15), 0x297a2d39);
    const both = mine ^ Math.imul(ol ^ (ol >>> 13), 0x5bd1e995) ^ Math.imul(oh, 0x1b873593);
    return (Math.imul(both ^ (both >>> 16), 0x45d9f3b5) >>> this.shift) * 2 * WIDTH;
  }

  private holds(entry: number, pl: number, ph: number, ol: number, oh: number): boolean {
    const { words } = this;
    return words[entry] === pl && words[entry + 1] === ph && words[entry + 2] === ol && words[entry + 3] === oh;
  }
}

// A set of squares is two signed 32-bit words: `low` has rows 1 to 4, with a1 as bit 0, and `high` has rows 5 to 8.
// V8 keeps such words in registers, where a BigInt would be allocated. Functions take the mover's discs (`pl`, `ph`)
// and the opponent's (`ol`, `oh`), and one that returns a set leaves it in `pair`.

export const pair = new Int32Array(2);

/** A position on a plain 8x8 board, as the seat on turn sees it. */
export type Board = readonly [pl: number, ph: number, ol: number, oh: number];

export const NO_SQUARE = -1;

function nibbleCounts(word: number): number {
  const twos = (word - ((word >>> 1) & 0x55555555)) | 0;
  return (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
}

export function countOf(low: number, high: number): number {
  const fours = (nibbleCounts(low) + nibbleCounts(high)) | 0;
  return Math.imul((fours & 0x0f0f0f0f) + ((fours >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** The first square, in reading order, of a set that has one. */
export function firstOf(low: number, high: number): number {
  return low !== 0 ? 31 - Math.clz32(low & (~low + 1)) : 63 - Math.clz32(high & (~high + 1));
}

export function lowBit(square: number): number {
  return ((square >> 5) ^ 1) << square;
}

export function highBit(square: number): number {
  return (square >> 5) << square;
}

export const emptiesOf = ([pl, ph, ol, oh]: Board): number => 64 - countOf(pl | ol, ph | oh);

/** From 64 cells in reading order. */
export function boardOf(cells: string, mine: string, theirs: string): Board {
  const word = (disc: string, from: number): number =>
    Array.from(cells.slice(from, from + 32)).reduce((bits, cell, bit) => bits | (Number(cell === disc) << bit), 0);
  return [word(mine, 0), word(mine, 32), word(theirs, 0), word(theirs, 32)];
}

/** The mover's margin in a game that is over. */
export function finalMargin(mine: number, theirs: number, emptiesToWinner: boolean): number {
  if (!emptiesToWinner || mine === theirs) return mine - theirs;
  return mine > theirs ? 64 - 2 * theirs : 2 * mine - 64;
}

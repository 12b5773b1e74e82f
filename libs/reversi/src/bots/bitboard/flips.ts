import { highBit, lowBit, pair, type Board } from './bits';

// Each of the four lines through a square is gathered into a byte, looked up, and scattered again, with no branch.
// The tables are indexed by the move's place in the line, times 256, plus such a byte.

/** Indexed by the opponent's discs. Gives the square just past each run of them that touches the move. */
const ENDS = new Uint8Array(8 * 256);
/** Indexed by the squares from ENDS that hold a mover's disc. Gives the squares between them and the move. */
const BETWEEN = new Uint8Array(8 * 256);
/** Indexed by the mover's discs, in a line with no other empty square. Gives how many discs turn. */
const TURNED = new Uint8Array(8 * 256);
/** For each square: the low and high words of its falling diagonal, then of its rising one. */
const DIAGONALS = new Int32Array(64 * 4);

for (let index = 0; index < 8 * 256; index++) {
  const [place, line] = [index >> 8, index & 255];
  let [ends, between, turned] = [0, 0, 0];
  for (const way of [-1, 1]) {
    const firstWhere = (bit: number): number | null => {
      for (let at = place + way; at >= 0 && at < 8; at += way) if (((line >> at) & 1) === bit) return at;
      return null;
    };
    const [gap, disc] = [firstWhere(0), firstWhere(1)];
    if (gap !== null && gap !== place + way) ends |= 1 << gap;
    for (let at = place + way; disc !== null && at !== disc; at += way, turned++) between |= 1 << at;
  }
  [ENDS[index], BETWEEN[index], TURNED[index]] = [ends, between, turned];
}

for (let square = 0; square < 64; square++) {
  for (let other = 0; other < 64; other++) {
    const [down, right] = [(other >> 3) - (square >> 3), (other & 7) - (square & 7)];
    for (const [offset, on] of [down === right, down === -right].entries()) {
      const index = 4 * square + 2 * offset + (other >> 5);
      if (on) DIAGONALS[index] = (DIAGONALS[index] ?? 0) | (1 << other);
    }
  }
}

const FILE_A = 0x01010101;

function columnOf(low: number, high: number, column: number): number {
  return Math.imul(((low >>> column) & FILE_A) | (((high >>> column) & FILE_A) << 4), 0x01020408) >>> 24;
}

/** A diagonal has one square in each column, so its rows can be added together without a carry. */
function diagonalOf(squares: number): number {
  return Math.imul(squares, FILE_A) >>> 24;
}

function turning(place: number, mine: number, theirs: number): number {
  return BETWEEN[place | ((ENDS[place | theirs] ?? 0) & mine)] ?? 0;
}

/** Leaves in `pair` the discs that a move on an empty square turns, and says whether there are any. */
export function findFlips(pl: number, ph: number, ol: number, oh: number, square: number): boolean {
  const column = square & 7;
  const place = column << 8;
  const fallLow = DIAGONALS[4 * square] ?? 0;
  const fallHigh = DIAGONALS[4 * square + 1] ?? 0;
  const riseLow = DIAGONALS[4 * square + 2] ?? 0;
  const riseHigh = DIAGONALS[4 * square + 3] ?? 0;
  const inHigh = (square << 26) >> 31;
  const shift = square & 24;

  const myRow = (((pl & ~inHigh) | (ph & inHigh)) >>> shift) & 255;
  const row = turning(place, myRow, (((ol & ~inHigh) | (oh & inHigh)) >>> shift) & 255) << shift;
  const file = turning((square >> 3) << 8, columnOf(pl, ph, column), columnOf(ol, oh, column));
  const fall = Math.imul(
    turning(place, diagonalOf((pl & fallLow) | (ph & fallHigh)), diagonalOf((ol & fallLow) | (oh & fallHigh))),
    FILE_A,
  );
  const rise = Math.imul(
    turning(place, diagonalOf((pl & riseLow) | (ph & riseHigh)), diagonalOf((ol & riseLow) | (oh & riseHigh))),
    FILE_A,
  );

  const fileLow = (Math.imul(file & 15, 0x00204081) & FILE_A) << column;
  const fileHigh = (Math.imul(file >> 4, 0x00204081) & FILE_A) << column;
  const low = (row & ~inHigh) | fileLow | (fall & fallLow) | (rise & riseLow);
  const high = (row & inHigh) | fileHigh | (fall & fallHigh) | (rise & riseHigh);
  pair[0] = low;
  pair[1] = high;
  return (low | high) !== 0;
}

/** How many discs turn when the last empty square is filled. */
export function countLastFlips(pl: number, ph: number, square: number): number {
  const place = (square & 7) << 8;
  const fall = (pl & (DIAGONALS[4 * square] ?? 0)) | (ph & (DIAGONALS[4 * square + 1] ?? 0));
  const rise = (pl & (DIAGONALS[4 * square + 2] ?? 0)) | (ph & (DIAGONALS[4 * square + 3] ?? 0));
  return (
    (TURNED[place | (((square < 32 ? pl : ph) >>> (square & 24)) & 255)] ?? 0) +
    (TURNED[((square >> 3) << 8) | columnOf(pl, ph, square & 7)] ?? 0) +
    (TURNED[place | diagonalOf(fall)] ?? 0) +
    (TURNED[place | diagonalOf(rise)] ?? 0)
  );
}

/** The board as the opponent sees it after a legal move. It allocates, so searches do not use it. */
export function boardAfter([pl, ph, ol, oh]: Board, square: number): Board {
  findFlips(pl, ph, ol, oh, square);
  const [low = 0, high = 0] = pair;
  return [ol ^ low, oh ^ high, pl | low | lowBit(square), ph | high | highBit(square)];
}

import { countOf } from './bits';

const SIDES = 0x81818181 | 0;
const [TOP, BOTTOM] = [0xff, 0xff000000 | 0];
const [NOT_A, NOT_H] = [~0x01010101, 0x7f7f7f7f];

function fullRows(filled: number): number {
  const fours = filled & (filled >>> 4);
  const twos = fours & (fours >>> 2);
  return Math.imul(twos & (twos >>> 1) & 0x01010101, 0xff);
}

/** Each square of a word, and those further down its diagonal. `keep` stops a step from wrapping. */
function downwards(word: number, step: number, keep: number): number {
  let reach = word | ((word << step) & keep);
  reach |= (reach << step) & keep;
  return reach | ((reach << step) & keep);
}

function upwards(word: number, step: number, keep: number): number {
  let reach = word | ((word >>> step) & keep);
  reach |= (reach >>> step) & keep;
  return reach | ((reach >>> step) & keep);
}

/**
 * How many of the mover's discs can never turn; it may miss some. A disc is safe along a line that is full, that
 * ends at it, or in which a neighbour of its colour is stable. It is stable if it is safe along all four.
 */
export function countStable(pl: number, ph: number, ol: number, oh: number): number {
  const el = ~(pl | ol);
  const eh = ~(ph | oh);
  const rowLow = fullRows(~el) | SIDES;
  const rowHigh = fullRows(~eh) | SIDES;

  let open = el | eh;
  open |= open >>> 16;
  const fullFiles = Math.imul(~(open | (open >>> 8)) & 0xff, 0x01010101);

  let down = downwards(el, 9, NOT_A);
  let up = upwards(eh, 9, NOT_H);
  const fallLow = ~(down | upwards(el | ((up << 23) & NOT_H), 9, NOT_H)) | SIDES | TOP;
  const fallHigh = ~(up | downwards(eh | ((down >>> 23) & NOT_A), 9, NOT_A)) | SIDES | BOTTOM;
  down = downwards(el, 7, NOT_H);
  up = upwards(eh, 7, NOT_A);
  const riseLow = ~(down | upwards(el | ((up << 25) & NOT_A), 7, NOT_A)) | SIDES | TOP;
  const riseHigh = ~(up | downwards(eh | ((down >>> 25) & NOT_H), 7, NOT_H)) | SIDES | BOTTOM;

  // A shift that wraps lands on a side, which is safe along that line in any case.
  for (let low = 0, high = 0; ;) {
    const nextLow =
      pl &
      (rowLow | (low << 1) | (low >>> 1)) &
      (fullFiles | TOP | (low << 8) | (low >>> 8) | (high << 24)) &
      (fallLow | (low << 9) | (low >>> 9) | (high << 23)) &
      (riseLow | (low << 7) | (low >>> 7) | (high << 25));
    const nextHigh =
      ph &
      (rowHigh | (high << 1) | (high >>> 1)) &
      (fullFiles | BOTTOM | (high << 8) | (high >>> 8) | (low >>> 24)) &
      (fallHigh | (high << 9) | (high >>> 9) | (low >>> 23)) &
      (riseHigh | (high << 7) | (high >>> 7) | (low >>> 25));
    if (nextLow === low && nextHigh === high) return countOf(low, high);
    low = nextLow;
    high = nextHigh;
  }
}

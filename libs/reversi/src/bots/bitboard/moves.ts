import { pair } from './bits';

/** Columns b to g. A run of discs kept within them cannot wrap round a side. */
const INNER = 0x7e7e7e7e;

/** The squares at either end of a run in a row that the mover closes. Rows never span the two words. */
function alongRows(p: number, inner: number): number {
  // Adding a run's first bit to it carries to just past its end.
  const rightwards = ((inner & (p << 1)) + inner) & ~inner;
  const adjoining = inner & (inner >>> 1);
  let run = inner & (p >>> 1);
  run |= inner & (run >>> 1);
  run |= adjoining & (run >>> 2);
  run |= adjoining & (run >>> 2);
  return rightwards | (run >>> 1);
}

/** Leaves the legal moves in `pair`. */
export function findMoves(pl: number, ph: number, ol: number, oh: number): void {
  let low = alongRows(pl, ol & INNER);
  let high = alongRows(ph, oh & INNER);
  for (let step = 7; step <= 9; step++) {
    const ml = step === 8 ? ol : ol & INNER;
    const mh = step === 8 ? oh : oh & INNER;
    const across = 32 - step;

    // Down the board: three steps cross one word, and what spills over starts runs in the other.
    let near = ml & (pl << step);
    near |= ml & (near << step);
    near |= ml & (near << step);
    let far = mh & ((ph << step) | ((pl | near) >>> across));
    far |= mh & (far << step);
    far |= mh & (far << step);
    low |= near << step;
    high |= (far << step) | (near >>> across);

    near = mh & (ph >>> step);
    near |= mh & (near >>> step);
    near |= mh & (near >>> step);
    far = ml & ((pl >>> step) | ((ph | near) << across));
    far |= ml & (far >>> step);
    far |= ml & (far >>> step);
    high |= near >>> step;
    low |= (far >>> step) | (near << across);
  }
  pair[0] = low & ~(pl | ol);
  pair[1] = high & ~(ph | oh);
}

export function canMove(pl: number, ph: number, ol: number, oh: number): boolean {
  findMoves(pl, ph, ol, oh);
  return ((pair[0] ?? 0) | (pair[1] ?? 0)) !== 0;
}

/** Leaves in `pair` a set together with every square next to it. */
export function spread(low: number, high: number): void {
  const wideLow = low | ((low << 1) & ~0x01010101) | ((low >>> 1) & 0x7f7f7f7f);
  const wideHigh = high | ((high << 1) & ~0x01010101) | ((high >>> 1) & 0x7f7f7f7f);
  pair[0] = wideLow | (wideLow << 8) | (wideLow >>> 8) | (wideHigh << 24);
  pair[1] = wideHigh | (wideHigh << 8) | (wideHigh >>> 8) | (wideLow >>> 24);
}

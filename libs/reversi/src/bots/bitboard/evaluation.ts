import { countOf, pair } from './bits';
import { findMoves, spread } from './moves';
import { countStable } from './stability';
import { STAGE, WEIGHTS } from './weights';

/** Evaluations are in hundredths of a disc. */
export const DISC = 100;

/** What is measured, each as the mover's count less the opponent's, but for the last two. */
export const FEATURES = [
  'moves',
  'square root of moves',
  'moves onto a corner',
  'moves that are not next to an empty corner',
  'empty squares next to the other side',
  'discs next to an empty square',
  'corners',
  'discs diagonally next to an empty corner',
  'edge discs next to an empty corner',
  'edge discs',
  'discs one square in from an edge',
  'stable discs',
  'discs',
  'an odd number of empty squares',
  'being on turn',
] as const;

const COUNT = FEATURES.length;
const [CORNERS_LOW, CORNERS_HIGH] = [0x81, 0x81000000 | 0];
const [EDGES_LOW, EDGES_HIGH] = [0x818181ff | 0, 0xff818181 | 0];
const [RING_LOW, RING_HIGH] = [0x42427e00, 0x007e4242];
const ROOTS = Int32Array.from({ length: 65 }, (_, moves) => Math.round(8 * Math.sqrt(moves)));

/** A row of weights for each number of empty squares, blended from the two nearest stages. */
const BLENDED = Int32Array.from({ length: 65 * COUNT }, (_, index) => {
  const stage = Math.min(Math.floor(index / COUNT) / STAGE, WEIGHTS.length - 1);
  const weightAt = (row: number): number => WEIGHTS[row]?.[index % COUNT] ?? 0;
  return Math.round(weightAt(Math.floor(stage)) * (1 - (stage % 1)) + weightAt(Math.ceil(stage)) * (stage % 1));
});

const features = new Int32Array(COUNT);

function lead(pl: number, ph: number, ol: number, oh: number, low: number, high: number): number {
  return countOf(pl & low, ph & high) - countOf(ol & low, oh & high);
}

/** The FEATURES of a position, in an array that the next call overwrites. */
export function measure(pl: number, ph: number, ol: number, oh: number, empties: number): Int32Array {
  const el = ~(pl | ol);
  const eh = ~(ph | oh);
  spread(el & CORNERS_LOW, eh & CORNERS_HIGH);
  const riskyLow = pair[0] ?? 0;
  const riskyHigh = pair[1] ?? 0;

  findMoves(pl, ph, ol, oh);
  const ml = pair[0] ?? 0;
  const mh = pair[1] ?? 0;
  findMoves(ol, oh, pl, ph);
  const tl = pair[0] ?? 0;
  const th = pair[1] ?? 0;
  const mine = countOf(ml, mh);
  const theirs = countOf(tl, th);
  features[0] = mine - theirs;
  features[1] = (ROOTS[mine] ?? 0) - (ROOTS[theirs] ?? 0);
  features[2] = lead(ml, mh, tl, th, CORNERS_LOW, CORNERS_HIGH);
  features[3] = lead(ml, mh, tl, th, ~riskyLow, ~riskyHigh);

  spread(ol, oh);
  const openings = countOf((pair[0] ?? 0) & el, (pair[1] ?? 0) & eh);
  spread(pl, ph);
  features[4] = openings - countOf((pair[0] ?? 0) & el, (pair[1] ?? 0) & eh);
  spread(el, eh);
  features[5] = lead(pl, ph, ol, oh, pair[0] ?? 0, pair[1] ?? 0);

  features[6] = lead(pl, ph, ol, oh, CORNERS_LOW, CORNERS_HIGH);
  features[7] = lead(pl, ph, ol, oh, riskyLow & ~EDGES_LOW, riskyHigh & ~EDGES_HIGH);
  features[8] = lead(pl, ph, ol, oh, riskyLow & EDGES_LOW, riskyHigh & EDGES_HIGH);
  features[9] = lead(pl, ph, ol, oh, EDGES_LOW, EDGES_HIGH);
  features[10] = lead(pl, ph, ol, oh, RING_LOW, RING_HIGH);
  // Stable discs are rare without a corner, and costly to look for.
  features[11] =
    ((pl & CORNERS_LOW) | (ph & CORNERS_HIGH) ? countStable(pl, ph, ol, oh) : 0) -
    ((ol & CORNERS_LOW) | (oh & CORNERS_HIGH) ? countStable(ol, oh, pl, ph) : 0);
  features[12] = 2 * countOf(pl, ph) + empties - 64;
  features[13] = empties & 1;
  features[14] = 1;
  return features;
}

/** The final margin that the mover can expect. It stays short of a wipe-out, so that a real one counts for more. */
export function evaluate(pl: number, ph: number, ol: number, oh: number, empties: number): number {
  if ((pl | ph) === 0) return -64 * DISC;
  measure(pl, ph, ol, oh, empties);
  let total = 0;
  for (let index = 0; index < COUNT; index++)
    total = (total + Math.imul(features[index] ?? 0, BLENDED[empties * COUNT + index] ?? 0)) | 0;
  return Math.max(-63 * DISC, Math.min(63 * DISC, total));
}

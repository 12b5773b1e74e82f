import { countOf, firstOf, highBit, lowBit, pair, type Board } from './bits';
import { findFlips } from './flips';
import { canMove, findMoves } from './moves';

function leaves(pl: number, ph: number, ol: number, oh: number, depth: number): number {
  findMoves(pl, ph, ol, oh);
  let ml = pair[0] ?? 0;
  let mh = pair[1] ?? 0;
  if (depth === 1) return Math.max(1, countOf(ml, mh));
  if ((ml | mh) === 0) return canMove(ol, oh, pl, ph) ? leaves(ol, oh, pl, ph, depth - 1) : 1;
  let total = 0;
  while ((ml | mh) !== 0) {
    const square = firstOf(ml, mh);
    ml ^= lowBit(square);
    mh ^= highBit(square);
    findFlips(pl, ph, ol, oh, square);
    const fl = pair[0] ?? 0;
    const fh = pair[1] ?? 0;
    total += leaves(ol ^ fl, oh ^ fh, pl | fl | lowBit(square), ph | fh | highBit(square), depth - 1);
  }
  return total;
}

/** The number of move sequences of one length, counted as the kernel's `perft` counts them. */
export const bitboardPerft = (board: Board, depth: number): number => (depth < 1 ? 1 : leaves(...board, depth));

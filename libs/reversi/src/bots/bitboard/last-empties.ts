import { countOf, finalMargin, firstOf, highBit, lowBit, pair } from './bits';
import { countLastFlips, findFlips } from './flips';
import { spread } from './moves';

const NONE = -100;
const [LEFT, RIGHT] = [0x0f0f0f0f, ~0x0f0f0f0f];

/** For each square, the low and high words of those around it. A move needs an opposing disc among them. */
const AROUND = Int32Array.from({ length: 128 }, (_, index) => {
  spread(lowBit(index >> 1), highBit(index >> 1));
  return pair[index & 1] ?? 0;
});

function turnsAny(pl: number, ph: number, ol: number, oh: number, square: number): boolean {
  const touches = (ol & (AROUND[2 * square] ?? 0)) | (oh & (AROUND[2 * square + 1] ?? 0));
  return touches !== 0 && findFlips(pl, ph, ol, oh, square);
}

/** Those of one word's empty squares that lie in a quadrant with an odd number of them. */
export function inOddQuadrants(empty: number): number {
  let odd = empty ^ (empty >>> 16);
  odd ^= odd >>> 8;
  odd ^= odd >>> 2;
  odd ^= odd >>> 1;
  return empty & ((((odd << 31) >> 31) & LEFT) | (((odd << 27) >> 31) & RIGHT));
}

/**
 * The last few plies, where sorting moves and storing positions cost more than they save. As in the solver, each method
 * returns a lower bound of the margin if that is above `alpha`, and else an upper bound.
 */
export class LastEmpties {
  /** Positions visited since the solver last took the count. */
  nodes = 0;

  constructor(private readonly emptiesToWinner: boolean) {}

  /** For three or more empty squares. Those in odd quadrants come first, as the mover may then play last there. */
  few(pl: number, ph: number, ol: number, oh: number, empties: number, alpha: number, passed: boolean): number {
    const el = ~(pl | ol);
    const eh = ~(ph | oh);
    let low = inOddQuadrants(el);
    let high = inOddQuadrants(eh);
    let laterLow = el ^ low;
    let laterHigh = eh ^ high;
    let best = NONE;
    this.nodes++;
    for (let left = empties; left > 0; left--) {
      if ((low | high) === 0) {
        low = laterLow;
        high = laterHigh;
        laterLow = laterHigh = 0;
      }
      const square = firstOf(low, high);
      const bitLow = lowBit(square);
      const bitHigh = highBit(square);
      low ^= bitLow;
      high ^= bitHigh;
      if (!turnsAny(pl, ph, ol, oh, square)) continue;
      const fl = pair[0] ?? 0;
      const fh = pair[1] ?? 0;
      const score =
        empties === 3
          ? 0 - this.two(ol ^ fl, oh ^ fh, pl | fl | bitLow, ph | fh | bitHigh, ~alpha, false)
          : 0 - this.few(ol ^ fl, oh ^ fh, pl | fl | bitLow, ph | fh | bitHigh, empties - 1, ~alpha, false);
      if (score > alpha) return score;
      if (score > best) best = score;
    }
    if (best !== NONE) return best;
    return passed ? this.over(pl, ph, ol, oh) : 0 - this.few(ol, oh, pl, ph, empties, ~alpha, true);
  }

  two(pl: number, ph: number, ol: number, oh: number, alpha: number, passed: boolean): number {
    const el = ~(pl | ol);
    const eh = ~(ph | oh);
    const first = firstOf(el, eh);
    const second = eh !== 0 ? 63 - Math.clz32(eh) : 31 - Math.clz32(el);
    let best = NONE;
    this.nodes++;
    if (turnsAny(pl, ph, ol, oh, first)) {
      best = 0 - this.one(ol ^ (pair[0] ?? 0), oh ^ (pair[1] ?? 0), second);
      if (best > alpha) return best;
    }
    if (turnsAny(pl, ph, ol, oh, second))
      return Math.max(best, 0 - this.one(ol ^ (pair[0] ?? 0), oh ^ (pair[1] ?? 0), first));
    if (best !== NONE) return best;
    return passed ? this.over(pl, ph, ol, oh) : 0 - this.two(ol, oh, pl, ph, ~alpha, true);
  }

  /** Exact. The opponent holds every other square, and no disc needs to be turned, only counted. */
  one(pl: number, ph: number, square: number): number {
    const mine = countOf(pl, ph);
    this.nodes++;
    const won = countLastFlips(pl, ph, square);
    if (won > 0) return 2 * (mine + won) - 62;
    const lost = countLastFlips(~(pl | lowBit(square)), ~(ph | highBit(square)), square);
    return lost > 0 ? 2 * (mine - lost) - 64 : finalMargin(mine, 63 - mine, this.emptiesToWinner);
  }

  over(pl: number, ph: number, ol: number, oh: number): number {
    return finalMargin(countOf(pl, ph), countOf(ol, oh), this.emptiesToWinner);
  }
}

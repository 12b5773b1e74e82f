import { firstOf, highBit, lowBit, pair } from './bits';
import { findFlips } from './flips';
import { findMoves } from './moves';

const [SQUARE, MERIT, WIDTH] = [4, 5, 6];

/**
 * The moves of every position on a search's current line, each with the board that it leads to. No two such
 * positions have the same number of empty squares, so that number says where a list is kept.
 */
export class MoveList {
  private readonly words = new Int32Array(65 * 64 * WIDTH);
  private readonly order = new Int32Array(65 * 64);

  /** Lists the moves in reading order, and says how many there are. */
  fill(pl: number, ph: number, ol: number, oh: number, empties: number): number {
    const { words, order } = this;
    findMoves(pl, ph, ol, oh);
    let ml = pair[0] ?? 0;
    let mh = pair[1] ?? 0;
    let count = 0;
    for (; (ml | mh) !== 0; count++) {
      const square = firstOf(ml, mh);
      const low = lowBit(square);
      const high = highBit(square);
      ml ^= low;
      mh ^= high;
      findFlips(pl, ph, ol, oh, square);
      const move = (64 * empties + count) * WIDTH;
      order[64 * empties + count] = move;
      words[move] = ol ^ (pair[0] ?? 0);
      words[move + 1] = oh ^ (pair[1] ?? 0);
      words[move + 2] = pl | (pair[0] ?? 0) | low;
      words[move + 3] = ph | (pair[1] ?? 0) | high;
      words[move + SQUARE] = square;
      words[move + MERIT] = 0;
    }
    return count;
  }

  at(empties: number, index: number): number {
    return this.order[64 * empties + index] ?? 0;
  }

  /** The best of the moves from `index` on, which is moved to `index`. Most lists are cut off before they are sorted. */
  takeBest(empties: number, index: number, count: number): number {
    const { words, order } = this;
    const first = 64 * empties + index;
    let place = first;
    let most = words[(order[first] ?? 0) + MERIT] ?? 0;
    for (let other = first + 1; other < 64 * empties + count; other++) {
      const merit = words[(order[other] ?? 0) + MERIT] ?? 0;
      if (merit <= most) continue;
      most = merit;
      place = other;
    }
    const best = order[place] ?? 0;
    order[place] = order[first] ?? 0;
    order[first] = best;
    return best;
  }

  /** One of the four words of the board after a move, as the opponent sees it. */
  word(move: number, which: 0 | 1 | 2 | 3): number {
    return this.words[move + which] ?? 0;
  }

  square(move: number): number {
    return this.words[move + SQUARE] ?? 0;
  }

  rate(move: number, merit: number): void {
    this.words[move + MERIT] = merit;
  }
}

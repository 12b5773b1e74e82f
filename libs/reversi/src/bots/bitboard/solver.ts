import { countOf, emptiesOf, highBit, lowBit, NO_SQUARE, pair, type Board } from './bits';
import { DISC } from './evaluation';
import { inOddQuadrants, LastEmpties } from './last-empties';
import type { NodeCounter } from './node-counter';
import type { MidgameSearch } from './midgame';
import { MoveList } from './move-list';
import { canMove, findMoves, spread } from './moves';
import { countStable } from './stability';
import { SCORE_BOUND, MISSING, TranspositionTable } from './transposition-table';

// The number of empty squares from which each optimization is worth its cost.
const SORT_FROM = 6;
const STORE_FROM = 8;
const PEEK_FROM = 11;
const EVALUATE_FROM = 12;

const [CORNERS_LOW, CORNERS_HIGH] = [0x81, 0x81000000 | 0];

export interface Solved {
  /** NO_SQUARE if the mover has no move. */
  readonly square: number;
  /** The mover's final margin under best play. */
  readonly margin: number;
}

/** Searches to the end of the game, with a series of null windows that close in on the margin. */
export class Solver {
  private bestSquare = NO_SQUARE;
  private readonly list = new MoveList();
  private readonly table: TranspositionTable;
  private readonly last: LastEmpties;

  constructor(
    private readonly counter: NodeCounter,
    private readonly midgame: MidgameSearch,
    nodes: number,
    emptiesToWinner: boolean,
  ) {
    this.table = new TranspositionTable(nodes);
    this.last = new LastEmpties(emptiesToWinner);
  }

  /** A good `guess` at the margin saves time, and any will do. */
  solve(board: Board, guess: number): Solved {
    let [lower, upper, square] = [-65, 64, NO_SQUARE];
    for (let alpha = Math.max(-65, Math.min(63, Math.round(guess) - 1)); lower < upper;) {
      const score = this.expand(...board, emptiesOf(board), alpha, square);
      if (score > alpha) [lower, square, alpha] = [score, this.bestSquare, score];
      else [upper, alpha] = [score, score - 1];
    }
    return { square, margin: lower };
  }

  /** A lower bound of the margin if that is above `alpha`, and else an upper bound. `~alpha` is the opponent's. */
  private test(pl: number, ph: number, ol: number, oh: number, empties: number, alpha: number): number {
    const { table, last, counter } = this;
    if (empties < SORT_FROM && empties > 2) {
      const score = last.few(pl, ph, ol, oh, empties, alpha, false);
      counter.nodes += last.nodes;
      last.nodes = 0;
      return score;
    }
    if (alpha >= 2 * empties - 8 && alpha >= 64 - 2 * countOf(ol, oh)) {
      const most = 64 - 2 * countStable(ol, oh, pl, ph);
      if (most <= alpha) return most;
    }
    if (empties < STORE_FROM) return this.expand(pl, ph, ol, oh, empties, alpha, NO_SQUARE);

    const entry = table.find(pl, ph, ol, oh);
    if (entry !== MISSING && table.lower(entry) > alpha) return table.lower(entry);
    if (entry !== MISSING && table.upper(entry) <= alpha) return table.upper(entry);
    const score = this.expand(pl, ph, ol, oh, empties, alpha, entry === MISSING ? NO_SQUARE : table.move(entry));
    const above = score > alpha;
    table.store(
      pl,
      ph,
      ol,
      oh,
      empties,
      above ? score : -SCORE_BOUND,
      above ? SCORE_BOUND : score,
      this.bestSquare & 63,
    );
    return score;
  }

  private expand(
    pl: number,
    ph: number,
    ol: number,
    oh: number,
    empties: number,
    alpha: number,
    known: number,
  ): number {
    const { list } = this;
    this.counter.tick();
    const count = list.fill(pl, ph, ol, oh, empties);
    let best = -SCORE_BOUND;
    let bestSquare = NO_SQUARE;
    if (count === 0)
      best = canMove(ol, oh, pl, ph) ? 0 - this.test(ol, oh, pl, ph, empties, ~alpha) : this.last.over(pl, ph, ol, oh);
    if (count > 1) this.rateMoves(~(pl | ol), ~(ph | oh), empties, count, alpha, known);
    for (let index = 0; index < count && best <= alpha; index++) {
      const move = list.takeBest(empties, index, count);
      const score =
        0 -
        this.test(list.word(move, 0), list.word(move, 1), list.word(move, 2), list.word(move, 3), empties - 1, ~alpha);
      if (score <= best) continue;
      best = score;
      bestSquare = list.square(move);
    }
    this.bestSquare = bestSquare;
    return best;
  }

  /** First a move that is known to cause a cutoff, then those that leave the fewest replies and evaluate best. */
  private rateMoves(el: number, eh: number, empties: number, count: number, alpha: number, known: number): void {
    const { list, table } = this;
    const oddLow = inOddQuadrants(el);
    const oddHigh = inOddQuadrants(eh);
    for (let index = 0; index < count; index++) {
      const move = list.at(empties, index);
      const square = list.square(move);
      const pl = list.word(move, 0);
      const ph = list.word(move, 1);
      const ol = list.word(move, 2);
      const oh = list.word(move, 3);
      const entry = empties >= PEEK_FROM ? table.find(pl, ph, ol, oh) : MISSING;
      if (entry !== MISSING && table.upper(entry) <= ~alpha) {
        list.rate(move, 2 * SCORE_BOUND);
        return;
      }
      if (square === known) {
        list.rate(move, SCORE_BOUND);
        continue;
      }
      findMoves(pl, ph, ol, oh);
      const ml = pair[0] ?? 0;
      const mh = pair[1] ?? 0;
      let merit = 0 - 2 * DISC * (countOf(ml, mh) + countOf(ml & CORNERS_LOW, mh & CORNERS_HIGH));
      if (empties >= EVALUATE_FROM) {
        const depth = Math.max(0, (empties - EVALUATE_FROM) >> 1);
        merit -= this.midgame.search(pl, ph, ol, oh, empties - 1, Math.min(depth, 6), -SCORE_BOUND, SCORE_BOUND);
      } else {
        spread(ol, oh);
        merit -= 50 * countOf((pair[0] ?? 0) & ~(pl | ol), (pair[1] ?? 0) & ~(ph | oh));
        if ((lowBit(square) & CORNERS_LOW) | (highBit(square) & CORNERS_HIGH)) merit += 2 * DISC;
        if ((lowBit(square) & oddLow) | (highBit(square) & oddHigh)) merit += DISC;
      }
      list.rate(move, merit);
    }
  }
}

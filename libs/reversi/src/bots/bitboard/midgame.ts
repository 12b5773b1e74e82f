import { countOf, finalMargin, NO_SQUARE } from './bits';
import { DISC, evaluate } from './evaluation';
import type { NodeCounter } from './node-counter';
import { MoveList } from './move-list';
import { canMove } from './moves';
import { SCORE_BOUND, MISSING, TranspositionTable } from './transposition-table';

/** Principal variation search to a fixed depth. Scores are in hundredths of a disc, and may lie outside the window. */
export class MidgameSearch {
  /** The best move of the last search to return, or NO_SQUARE for a pass. */
  bestSquare = NO_SQUARE;
  private readonly list = new MoveList();
  private readonly table: TranspositionTable;

  constructor(
    private readonly counter: NodeCounter,
    nodes: number,
  ) {
    this.table = new TranspositionTable(nodes);
  }

  search(
    pl: number,
    ph: number,
    ol: number,
    oh: number,
    empties: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const { list, table } = this;
    this.counter.tick();
    if (depth === 0 && empties > 0) return evaluate(pl, ph, ol, oh, empties);

    const entry = depth > 1 ? table.find(pl, ph, ol, oh) : MISSING;
    const known = entry === MISSING ? NO_SQUARE : table.move(entry);
    if (entry !== MISSING && table.depth(entry) >= depth && beta === alpha + 1) {
      if (table.lower(entry) >= beta) return table.lower(entry);
      if (table.upper(entry) <= alpha) return table.upper(entry);
    }

    const count = list.fill(pl, ph, ol, oh, empties);
    if (count === 0) return this.pass(pl, ph, ol, oh, empties, depth, alpha, beta);
    if (depth > 1) this.rateMoves(empties, count, depth, known);

    let best = -SCORE_BOUND;
    let bestSquare = NO_SQUARE;
    for (let index = 0; index < count && best < beta; index++) {
      const move = list.takeBest(empties, index, count);
      const floor = Math.max(alpha, best);
      const scouts = index > 0 && depth > 1 && beta > floor + 1;
      let score = this.after(move, empties, depth - 1, floor, scouts ? floor + 1 : beta);
      if (scouts && score > floor && score < beta) score = this.after(move, empties, depth - 1, floor, beta);
      if (score <= best) continue;
      best = score;
      bestSquare = list.square(move);
    }
    if (depth > 1)
      table.store(
        pl,
        ph,
        ol,
        oh,
        depth,
        best > alpha ? best : -SCORE_BOUND,
        best < beta ? best : SCORE_BOUND,
        bestSquare,
      );
    this.bestSquare = bestSquare;
    return best;
  }

  /** Subtracting from zero keeps clear of -0, which V8 would have to allocate. */
  private after(move: number, empties: number, depth: number, alpha: number, beta: number): number {
    const { list } = this;
    const pl = list.word(move, 0);
    const ph = list.word(move, 1);
    return 0 - this.search(pl, ph, list.word(move, 2), list.word(move, 3), empties - 1, depth, 0 - beta, 0 - alpha);
  }

  private pass(
    pl: number,
    ph: number,
    ol: number,
    oh: number,
    empties: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    // Whatever the scoring, empty squares count for the winner here: an early win must outweigh a mere good position.
    const score = canMove(ol, oh, pl, ph)
      ? 0 - this.search(ol, oh, pl, ph, empties, depth, 0 - beta, 0 - alpha)
      : DISC * finalMargin(countOf(pl, ph), countOf(ol, oh), true);
    this.bestSquare = NO_SQUARE;
    return score;
  }

  private rateMoves(empties: number, count: number, depth: number, known: number): void {
    const { list } = this;
    for (let index = 0; index < count; index++) {
      const move = list.at(empties, index);
      const ahead = depth > 6 ? 2 : 0;
      list.rate(
        move,
        list.square(move) === known ? SCORE_BOUND : this.after(move, empties, ahead, -SCORE_BOUND, SCORE_BOUND),
      );
    }
  }
}

import { emptiesOf, NO_SQUARE, type Board } from './bits';
import { DISC } from './evaluation';
import { boardAfter } from './flips';
import { NodeCounter } from './node-counter';
import { MidgameSearch } from './midgame';
import { Solver } from './solver';
import { SCORE_BOUND } from './transposition-table';

export interface SearchResult {
  /** The best move, or NO_SQUARE if the mover has none. */
  readonly square: number;
  /** The mover's final margin with it, in discs. */
  readonly margin: number;
  /** The same for the move that was asked about. */
  readonly playedMargin: number;
  readonly exact: boolean;
}

/** Roughly how many positions an ending takes to solve. */
const costOfSolving = (empties: number): number => 2.2 ** empties;

/** The two searches with their tables, which are shared by all the positions that one BitboardSearch is asked about. */
export class BitboardSearch {
  private readonly counter: NodeCounter;
  private readonly midgame: MidgameSearch;
  private readonly solver: Solver;

  /** `nodes` is the most that one position will be given. */
  constructor(nodes: number, emptiesToWinner: boolean, shouldStop?: () => boolean) {
    this.counter = new NodeCounter(shouldStop);
    this.midgame = new MidgameSearch(this.counter, Math.min(nodes, 2 ** 22));
    this.solver = new Solver(this.counter, this.midgame, nodes, emptiesToWinner);
  }

  /** Positions visited so far. */
  get nodes(): number {
    return this.counter.nodes;
  }

  /** Solves the position if that takes at most `nodes` more nodes, and else searches as deep as they allow. */
  analyze(board: Board, nodes: number, played = NO_SQUARE): SearchResult {
    const { counter } = this;
    const limit = counter.nodes + nodes;
    const empties = emptiesOf(board);
    const solvable = costOfSolving(empties) <= nodes;
    // The first ply is searched whatever the limit, so that there is always a move.
    let result = this.estimate(board, 1, played);
    for (let depth = 2; depth <= (solvable ? Math.min(10, empties / 2 - 2) : empties); depth++) {
      const deeper = counter.within(limit, () => this.estimate(board, depth, played));
      if (!deeper) return result;
      result = deeper;
    }
    return counter.within(limit, () => this.prove(board, result, played)) ?? result;
  }

  private estimate(board: Board, depth: number, played: number): SearchResult {
    const search = (from: Board, plies: number): number =>
      this.midgame.search(...from, emptiesOf(from), plies, -SCORE_BOUND, SCORE_BOUND) / DISC;
    const margin = search(board, depth);
    const square = this.midgame.bestSquare;
    const same = played === NO_SQUARE || played === square;
    const playedMargin = same ? margin : 0 - search(boardAfter(board, played), depth - 1);
    return { square, margin, playedMargin, exact: false };
  }

  private prove(board: Board, guess: SearchResult, played: number): SearchResult {
    const { square, margin } = this.solver.solve(board, guess.margin);
    const same = played === NO_SQUARE || played === square;
    const playedMargin = same ? margin : 0 - this.solver.solve(boardAfter(board, played), -margin).margin;
    return { square, margin, playedMargin, exact: true };
  }
}

import type { SearchMove, Simulator, WorkCounter } from '@outflank/bots';
import { Chance, type Game, type Seat } from '@outflank/rules';

export interface BestMove {
  readonly step: SearchMove;
  readonly value: number;
}

/** No move of Reversi is random. */
const NO_CHANCE = new Chance(0);

/** Alpha-beta through the kernel, for one seat. With more than two, all the others are taken to play against it. */
export class Minimax {
  /** Whether the last search valued any game that was not over. */
  estimated = false;
  /** Whether the last search ran out of budget, which makes its result unusable. */
  cutShort = false;

  constructor(
    private readonly simulator: Simulator,
    private readonly seat: Seat,
    private readonly valueOf: (game: Game) => number,
    private readonly work: WorkCounter,
  ) {}

  /** The best of `steps`, and the first of them on a tie. A search of one ply is never cut short. */
  best(game: Game, plies: number, steps = this.simulator.moves(game)): BestMove {
    this.estimated = this.cutShort = false;
    let best: BestMove = { step: steps[0], value: -Infinity };
    for (const step of steps) {
      const value = this.after(game, step, game.ply + plies, best.value, Infinity);
      if (value !== null && value > best.value) best = { step, value };
    }
    return best.value === -Infinity ? { ...best, value: this.leaf(game) } : best;
  }

  /** The horizon is a ply's number, so that a pass counts alike whether the seat or the server makes it. */
  private after(before: Game, step: SearchMove, horizon: number, alpha: number, beta: number): number | null {
    const game = this.simulator.tryPlay(before, step, NO_CHANCE);
    this.work.spent++;
    if (!game) return null;
    if (game.turn === null || game.ply >= horizon) return this.leaf(game);
    if ((this.cutShort ||= this.work.exhausted)) return null;

    const mine = game.turn === this.seat;
    let best: number | null = null;
    for (const next of this.simulator.tryMoves(game)) {
      const value = this.after(game, next, horizon, alpha, beta);
      if (value === null) continue;
      best = mine ? Math.max(best ?? value, value) : Math.min(best ?? value, value);
      if (mine) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha >= beta) break;
    }
    return best ?? this.leaf(game);
  }

  private leaf(game: Game): number {
    this.estimated ||= game.result === null;
    return this.valueOf(game);
  }
}

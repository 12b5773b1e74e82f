import { MIN_MOVES_TRIED, type SearchMove, type Simulator, type WorkCounter } from '@outflank/bots';
import { Chance, teamOf, type Game, type Seat } from '@outflank/rules';

export interface BestMove {
  readonly step: SearchMove;
  readonly value: number;
}

/** A move that draws on chance is worth the mean of its outcomes under these seeds, and is searched no further. */
const SEEDS = [0, 1, 2, 3];

/** Alpha-beta through the kernel, for one seat. With more than two, all but its partners are taken to play against it. */
export class Minimax {
  /** Whether the last search valued any game that was not over. */
  estimated = false;
  /** Whether the last search left out moves or outcomes within its depth, so that it proves nothing. */
  selective = false;
  /** Whether the last search ran out of budget, which makes its result unusable beyond one ply. */
  cutShort = false;

  constructor(
    private readonly simulator: Simulator,
    private readonly seat: Seat,
    private readonly valueOf: (game: Game) => number,
    private readonly work: WorkCounter,
  ) {}

  /** The best of `steps`, and the first of them on a tie. A search of one ply is cut short only by `shouldStop`. */
  best(game: Game, plies: number, steps = this.simulator.moves(game)): BestMove {
    this.estimated = this.selective = this.cutShort = false;
    let best: BestMove = { step: steps[0], value: -Infinity };
    for (const [index, step] of steps.entries()) {
      if (index >= (plies === 1 ? MIN_MOVES_TRIED : 1) && this.isStopped()) break;
      const value = this.after(game, step, game.ply + plies, best.value, Infinity);
      if (value !== null && value > best.value) best = { step, value };
    }
    return best.value === -Infinity ? { ...best, value: this.leaf(game) } : best;
  }

  /** The horizon is a ply's number, so that a pass counts alike whether the seat or the server makes it. */
  private after(before: Game, step: SearchMove, horizon: number, alpha: number, beta: number): number | null {
    const chance = new Chance(0);
    const game = this.simulator.tryPlay(before, step, chance);
    this.work.spent++;
    if (!game) return null;
    if (chance.drawn) return this.meanAfter(before, step);
    if (game.turn === null || !game.seats.includes(this.seat)) return this.leaf(game);

    const keepsTurn = game.turn === before.turn && game.ply === before.ply + 1;
    // An action that keeps the turn is valued by the placement after it, or a bot could put that off for ever.
    const isFree = keepsTurn && this.simulator.verbOf(step) !== null;
    const placements = isFree ? this.simulator.tryMoves(game).filter((move) => this.simulator.isUsual(move)) : [];
    if (placements.length > 0) {
      this.selective = true;
      return this.bestAmong(game, placements, horizon + 1, alpha, beta);
    }
    // The middle of a turn says little about its end.
    if (keepsTurn && game.ply === horizon)
      return this.bestAmong(game, this.simulator.tryMoves(game), horizon, alpha, beta);
    if (game.ply >= horizon) return this.leaf(game);
    if ((this.cutShort ||= this.work.exhausted)) return null;
    return this.bestAmong(game, this.simulator.tryMoves(game), horizon, alpha, beta);
  }

  private bestAmong(
    game: Game,
    steps: readonly SearchMove[],
    horizon: number,
    alpha: number,
    beta: number,
  ): number | null {
    const mine = game.turn !== null && teamOf(game.setup.teams, this.seat).includes(game.turn);
    let best: number | null = null;
    for (const next of steps) {
      if (this.isStopped()) return null;
      const value = this.after(game, next, horizon, alpha, beta);
      if (value === null) continue;
      best = mine ? Math.max(best ?? value, value) : Math.min(best ?? value, value);
      if (mine) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha >= beta) break;
    }
    return best ?? this.leaf(game);
  }

  private meanAfter(before: Game, step: SearchMove): number | null {
    this.selective = true;
    this.work.spent += SEEDS.length;
    const outcomes = SEEDS.flatMap((seed) => this.simulator.tryPlay(before, step, new Chance(seed)) ?? []);
    return outcomes.length > 0 ? outcomes.reduce((sum, game) => sum + this.leaf(game), 0) / outcomes.length : null;
  }

  private isStopped(): boolean {
    this.cutShort ||= this.work.interrupted;
    return this.work.interrupted;
  }

  private leaf(game: Game): number {
    this.estimated ||= game.result === null && game.seats.includes(this.seat);
    return this.valueOf(game);
  }
}

import { Chance, fold, PASS, seedFor, situationOf } from '@outflank/rules';
import type { Game, Rules, Situation } from '@outflank/rules';

/** A game type's own move, or PASS. */
export type SearchMove = unknown;

/** Applies moves without commands or contracts, which a search can skip because it stores nothing. */
export class Simulator {
  constructor(readonly rules: Rules) {}

  /** The legal moves in the game type's order, then PASS where that is allowed. None once the game is over. */
  moves(game: Game): readonly SearchMove[] {
    if (game.turn === null) return [];
    const { gameType } = this.rules;
    const situation = this.situationOf(game);
    const moves = gameType.legalMoves(situation);
    return gameType.canPass(situation) ? [...moves, PASS] : moves;
  }

  play(game: Game, move: SearchMove, chance: Chance): Game {
    const { gameType } = this.rules;
    const situation = this.situationOf(game);
    const events = move === PASS ? gameType.pass(situation, chance) : gameType.play(situation, move, chance);
    return fold(game, events, gameType);
  }

  /** Null if a module throws on the move, so that the search can go on with the other moves. */
  tryPlay(game: Game, move: SearchMove, chance: Chance): Game | null {
    try {
      return this.play(game, move, chance);
    } catch {
      return null;
    }
  }

  /** Empty if a module throws while listing the moves. */
  tryMoves(game: Game): readonly SearchMove[] {
    try {
      return this.moves(game);
    } catch {
      return [];
    }
  }

  textOf(move: SearchMove): string {
    return move === PASS ? PASS : this.rules.gameType.makeMove(move);
  }

  situationOf(game: Game): Situation {
    return situationOf(game, this.rules);
  }
}

/** A random source that differs at each ply, so that one seed can serve a whole game. */
export const chanceAt = (game: Game, seed: number): Chance => new Chance(seedFor(seed, game.ply));

import { Chance, fold, PASS, seedFor, situationOf } from '@outflank/rules';
import type { Game, Rules, Situation } from '@outflank/rules';

/** A game type's own move, or PASS. */
export type Step = unknown;

/** Plays a game by its rules alone. Searches keep nothing, so they do without commands and contracts. */
export class Stepper {
  constructor(readonly rules: Rules) {}

  /** The legal moves in the game type's order, then PASS where that is allowed. None once the game is over. */
  steps(game: Game): readonly Step[] {
    if (game.turn === null) return [];
    const { gameType } = this.rules;
    const situation = this.situationOf(game);
    const moves = gameType.legalMoves(situation);
    return gameType.canPass(situation) ? [...moves, PASS] : moves;
  }

  after(game: Game, step: Step, chance: Chance): Game {
    const { gameType } = this.rules;
    const situation = this.situationOf(game);
    const events = step === PASS ? gameType.pass(situation, chance) : gameType.play(situation, step, chance);
    return fold(game, events, gameType);
  }

  /** Null where a module fails on the move. Such a move cannot be made, which must not stop a search of the others. */
  tryAfter(game: Game, step: Step, chance: Chance): Game | null {
    try {
      return this.after(game, step, chance);
    } catch {
      return null;
    }
  }

  /** None where a module fails on listing them. */
  trySteps(game: Game): readonly Step[] {
    try {
      return this.steps(game);
    } catch {
      return [];
    }
  }

  nameOf(step: Step): string {
    return step === PASS ? PASS : this.rules.gameType.makeMove(step);
  }

  situationOf(game: Game): Situation {
    return situationOf(game, this.rules);
  }
}

/** Differs from ply to ply, so that one seed can serve a whole game. */
export const chanceAt = (game: Game, seed: number): Chance => new Chance(seedFor(seed, game.ply));

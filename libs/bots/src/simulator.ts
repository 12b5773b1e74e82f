import { Chance, ENGINE, fold, PASS, PASS_ODDS, randomMove, seedFor, situationOf } from '@outflank/rules';
import type { Engine, Game, Rules, Situation } from '@outflank/rules';

/** A game type's own move, or PASS. */
export type SearchMove = unknown;

/** Applies moves without commands or contracts, which a search can skip because it stores nothing. */
export class Simulator {
  private readonly engine: Engine | undefined;

  constructor(readonly rules: Rules) {
    this.engine = ENGINE.of(rules.gameType) ?? undefined;
  }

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

  /** Null once the game is over, and where the game type has no estimate or throws. */
  tryWinChances(game: Game): Readonly<Record<string, number>> | null {
    try {
      return game.turn === null ? null : (this.engine?.winChances?.({ game, rules: this.rules }) ?? null);
    } catch {
      return null;
    }
  }

  /** Null for a pass, for the game's usual kind of move, and in a game that has no such kind. */
  verbOf(move: SearchMove): string | null {
    return move === PASS ? null : (this.engine?.verbOf?.(move) ?? null);
  }

  /** Whether it is of the game's one usual kind, as a placement is in Reversi. */
  isUsual(move: SearchMove): boolean {
    return move !== PASS && this.engine?.verbOf?.(move) === null;
  }

  /** A random one of `moves`. Sixty ways to use one verb are together as likely as one usual move. */
  pick(moves: readonly SearchMove[], chance: Chance): SearchMove {
    if (!this.engine?.verbOf || moves.length === 1 || moves.every((move) => this.isUsual(move)))
      return randomMove(moves, chance);
    if (moves.at(-1) === PASS && chance.below(PASS_ODDS) === 0) return PASS;
    const byKind = new Map<unknown, SearchMove[]>();
    for (const move of moves) {
      if (move === PASS) continue;
      const kind = this.verbOf(move) ?? move;
      const same = byKind.get(kind);
      if (same) same.push(move);
      else byKind.set(kind, [move]);
    }
    return chance.pick(chance.pick([...byKind.values()]));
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

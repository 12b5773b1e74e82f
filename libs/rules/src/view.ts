import type { Clock } from './clock/clock';
import type { Rules } from './composition/rules';
import type { Result, Seat } from './events';
import type { Game } from './game';
import type { GameType } from './game-type';
import { situationOf } from './operations/operation';

export interface Choices {
  readonly legalMoves: readonly string[];
  readonly canPass: boolean;
}

/** The part of a game's public state that comes from its events and rules. */
export interface GameView {
  readonly status: Game['status'];
  readonly version: number;
  readonly ply: number;
  readonly turn: Seat | null;
  readonly position: object | null;
  /** Null where the rules cannot say. */
  readonly legalMoves: readonly string[] | null;
  readonly canPass: boolean;
  readonly clock: Clock | null;
  readonly result: Result | null;
}

export function choicesOf(game: Game, rules: Rules): Choices {
  if (game.turn === null) return { legalMoves: [], canPass: false };
  const { gameType } = rules;
  const situation = situationOf(game, rules);
  return {
    legalMoves: gameType.legalMoves(situation).map((move) => gameType.makeMove(move)),
    canPass: gameType.canPass(situation),
  };
}

export type KnownChoices = Pick<GameView, keyof Choices>;

/** `rules` is null where a module is not loaded. */
export function choicesIfKnown(game: Game, rules: Rules | null): KnownChoices {
  const unknown = { legalMoves: game.turn === null ? [] : null, canPass: false };
  try {
    return rules ? choicesOf(game, rules) : unknown;
  } catch {
    // A module that throws fails the commands that need it, but never the reading of a history.
    return unknown;
  }
}

/** Calls no module, since only the choices depend on the rules. */
export function viewWithChoices(game: Game, gameType: GameType, choices: KnownChoices): GameView {
  const { status, version, ply, turn, result } = game;
  const position = game.position === null ? null : gameType.view(game.position, game.setup.seats, game.memory);
  const { legalMoves, canPass } = choices;
  return { status, version, ply, turn, position, legalMoves, canPass, clock: game.clock, result };
}

export const viewGame = (game: Game, gameType: GameType, rules: Rules | null): GameView =>
  viewWithChoices(game, gameType, choicesIfKnown(game, rules));

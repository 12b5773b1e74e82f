import type { BoardData } from './board-data';
import type { Rules } from './composition/rules';
import type { Game } from './game';
import type { GameType } from './game-type';
import { situationOf } from './operations/operation';

function movesOf(game: Game, rules: Rules | null): BoardData['moves'] {
  if (game.turn === null) return [];
  if (!rules) return null;
  const { gameType } = rules;
  const situation = situationOf(game, rules);
  try {
    return gameType
      .legalMoves(situation)
      .map((move) => ({ move: gameType.makeMove(move), picks: gameType.picksOf(move, situation) }));
  } catch {
    // A module that throws fails the commands that need it, but never the reading of a history.
    return null;
  }
}

/** Null until the start. `rules` is null where a module is not loaded. */
export function boardDataOf(game: Game, gameType: GameType, rules: Rules | null): BoardData | null {
  if (game.position === null) return null;
  return { ...gameType.cellsOf(game.position, game.setup.seats), moves: movesOf(game, rules) };
}

import { boardDataOf } from './board-data-of';
import { answersOf, type RuleAnswers } from './game-state';
import type { Match } from './match';
import type { RecordedCommand } from './operations/redecide';

/** A match as plain data, which can pass between threads and be shown with no further call to a module. */
export interface MatchRecord {
  readonly commands: readonly RecordedCommand[];
  readonly answers: RuleAnswers;
}

/** `withBoard` gives the answers a board even if the game type has a skin. */
export function recordOf({ steps, game, rules }: Match, withBoard = false): MatchRecord {
  const answers = answersOf(game, rules.gameType, rules);
  const board = answers.board ?? (withBoard ? boardDataOf(game, rules.gameType, rules) : null);
  return { commands: steps.map(({ last }) => last), answers: { ...answers, board } };
}

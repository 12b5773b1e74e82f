import { answersOf, type RuleAnswers } from './game-state';
import type { Match } from './match';
import type { RecordedCommand } from './operations/redecide';

/** A match as plain data, which can pass between threads and be shown with no further call to a module. */
export interface MatchRecord {
  readonly commands: readonly RecordedCommand[];
  readonly answers: RuleAnswers;
}

export const recordOf = ({ steps, game, rules }: Match): MatchRecord => ({
  commands: steps.map(({ last }) => last),
  answers: answersOf(game, rules.gameType, rules),
});

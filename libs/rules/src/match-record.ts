import type { Match } from './match';
import type { RecordedCommand } from './operations/redecide';
import { choicesIfKnown, type KnownChoices } from './view';

/** A match as plain data, which can pass between threads and be shown with no further call to a module. */
export interface MatchRecord {
  readonly commands: readonly RecordedCommand[];
  readonly choices: KnownChoices;
}

export const recordOf = ({ steps, game, rules }: Match): MatchRecord => ({
  commands: steps.map(({ last }) => last),
  choices: choicesIfKnown(game, rules),
});

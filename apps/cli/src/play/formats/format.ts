import type { WrittenRules } from '@outflank/rules';
import type { State, TableEvent } from '../tables/table';

/** A game as a file gives it, yet to be played through the rules. */
export interface Recording {
  /** The rules that set up its start. Null drops a module, if the variant has it. */
  readonly rules: WrittenRules;
  /** Passes may be left out. */
  readonly moves: readonly string[];
  /** Who moves first, if the file says. */
  readonly first?: string;
  /** The seat that gave up, if the game has not ended by itself. */
  readonly loser?: string;
}

export interface Format {
  /** As `--format` takes it. */
  readonly id: string;
  readonly gameType: string;
  /** The variant that its games are played under, unless the user names another. */
  readonly variant: string;
  /** The modules whose work the file itself holds. */
  readonly holds: readonly string[];
  /** Whether the file tells who is to move. */
  readonly keepsTurn: boolean;
  /** Null if the text is not in this format at all. Throws, with the line, if it is but has a fault. */
  read(text: string): Recording[] | null;
  /** Why a started game of its type does not fit, or null if it does. */
  objection(state: State, events: readonly TableEvent[]): string | null;
  write(state: State, events: readonly TableEvent[]): string;
}

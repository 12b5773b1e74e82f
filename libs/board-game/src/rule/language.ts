import { beginReading, oncePerRule } from '@outflank/rules';
import type { AmendmentsOf, Path, RuleExample, Self, Strategy } from '@outflank/rules';
import type { CheckedGame } from '../checked-game';
import { laidOut } from '../set-up';
import type { BoardGame, SharedSlots } from '../shape';
import { NOWHERE, Reading, type GameBounds } from './context';
import { readChoices } from './read-choices';
import { readExample } from './read-examples';
import { readContract, readOutcomes } from './read-outcomes';
import type { WrittenRule } from './schema';
import { vocabularyOf, type GameVocabulary } from './vocabulary';

export const RULE = 'rule';

interface Rule {
  readonly reading: Reading;
  readonly strategy: Strategy<SharedSlots>;
  readonly contract: AmendmentsOf<BoardGame, unknown>;
  readonly examples: readonly RuleExample[];
  /** The cells that it names, outside its examples, and where. */
  readonly cells: readonly { readonly cell: string; readonly path: Path }[];
  readonly keepsSymmetry: boolean;
}

/** How one game's rules are written as data. */
export interface RuleLanguage {
  readonly vocabulary: GameVocabulary;
  /** Checks and compiles a rule. If it has faults, they are its reader's, and it cannot be played. */
  readonly readRule: (written: WrittenRule, self: Self) => Rule;
}

function read(game: CheckedGame, vocabulary: GameVocabulary, written: WrittenRule, self: Self): Rule {
  const { reader, state } = beginReading(vocabulary, written, self);
  const reading = new Reading(reader, state, written.summary);
  const strategy = { ...readChoices(game, reading, written), ...readOutcomes(game, reading, written) };
  if (Object.keys(strategy).length === 0 && !written.ensures)
    reader.fault([], 'The rule does nothing yet. Give it `bans`, `actions`, `triggers`, `endings` or another part.');
  const contract = readContract(game, reading, written);

  // Taken before the examples are read, which are no part of play.
  const cells = reader.writtenNames
    .filter(({ type, value }) => type === 'cell' && value !== NOWHERE)
    .map(({ value, path }) => ({ cell: value as string, path }));
  const keepsSymmetry = cells.length === 0 && [...reader.words, ...state.variables].every(({ oriented }) => !oriented);
  const examples = (written.examples ?? []).map((each, index) => readExample(game, reading, each, ['examples', index]));
  return { reading, strategy, contract, examples, cells, keepsSymmetry };
}

export function ruleLanguageOf(game: CheckedGame): RuleLanguage {
  const vocabulary = vocabularyOf(game);
  return { vocabulary, readRule: oncePerRule((written: WrittenRule, self) => read(game, vocabulary, written, self)) };
}

export function boundsOf(game: CheckedGame, slots: SharedSlots): GameBounds {
  const start = laidOut(game, slots);
  const { cells, layout } = start.position.grid;
  const moves = Math.max(cells.length, 2 * game.moves(start).length);
  return { places: cells.length, seats: slots.seats.length, line: Math.max(layout.rows, layout.columns), moves };
}

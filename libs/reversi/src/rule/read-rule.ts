import { beginReading, oncePerRule } from '@outflank/rules';
import type { AmendmentsOf, RuleExample, Self, Strategy } from '@outflank/rules';
import type { Square } from '../board/square';
import type { Reversi } from '../shape';
import type { Slots } from '../slots';
import { readChoices } from './read-choices';
import { readContract } from './read-contract';
import { readExample } from './read-examples';
import { readOutcomes } from './read-outcomes';
import { Reading } from './reading';
import type { WrittenRule } from './schema';
import { NOWHERE } from './values';
import { OF_HISTORY } from './variables';
import { vocabulary } from './vocabulary';

export interface Rule {
  readonly reading: Reading;
  readonly strategy: Strategy<Slots>;
  readonly contract: AmendmentsOf<Reversi, unknown>;
  readonly examples: readonly RuleExample[];
  /** The squares that it names, outside its examples, and where. */
  readonly squares: readonly { readonly square: Square; readonly path: readonly (string | number)[] }[];
  readonly keepsSymmetry: boolean;
}

function read(written: WrittenRule, self: Self): Rule {
  const { reader, state } = beginReading(vocabulary, written, self);
  const reading = new Reading(reader, state, written.summary);
  const filled = { ...readChoices(reading, written), ...readOutcomes(reading, written) };
  if (Object.keys(filled).length === 0 && !written.ensures)
    reader.fault([], 'The rule does nothing yet. Give it `bans`, `actions`, `triggers`, `endings` or another part.');
  const contract = readContract(reading, written, filled);

  // Taken before the examples are read, which are no part of play.
  const squares = reader.writtenNames
    .filter(({ type, value }) => type === 'square' && value !== NOWHERE)
    .map(({ value, path }) => ({ square: value as Square, path }));
  const keepsSymmetry =
    squares.length === 0 && [...reader.words, ...state.variables].every(({ oriented }) => !oriented);
  const history = OF_HISTORY.filter((word) => reader.words.has(word)).map(({ name }) => name);

  const examples = (written.examples ?? []).map((example, index) => readExample(reading, example, ['examples', index]));
  const unkept = OF_HISTORY.find((word) => reader.words.has(word) && !history.includes(word.name));
  if (unkept)
    reader.fault(
      ['examples'],
      `An example can read \`${unkept.name}\` only if the rule does, since it is not remembered otherwise.`,
    );
  return {
    reading,
    strategy: { ...filled, ...(history.length > 0 && { history }) },
    contract,
    examples,
    squares,
    keepsSymmetry,
  };
}

/** Checks and compiles a rule. If it has faults, they are its reader's, and it cannot be played. */
export const readRule = oncePerRule(read);

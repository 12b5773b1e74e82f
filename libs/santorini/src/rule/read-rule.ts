import { beginReading, capitalised, getOwn, oncePerRule, RuleReading } from '@outflank/rules';
import type { AmendmentsOf, Memory, RuleExample, Self } from '@outflank/rules';
import type { Santorini } from '../shape';
import { SEATS } from '../seats';
import type { WrittenCard } from '../power';
import type { Reading } from './context';
import type { CardSize } from './move-cost';
import { readContract } from './read-contract';
import { cardChangesBoard } from './read-effects';
import { readExample } from './read-examples';
import { readEndings, readTriggers } from './read-outcomes';
import { readBans, readPreferences, readVetoes } from './read-restrictions';
import { readTurn } from './read-turn';
import { USUAL_ACTIONS, type WrittenRule } from './schema';
import { CAME_FROM } from './variables';
import { vocabulary } from './vocabulary';

export interface Rule {
  readonly reading: Reading;
  readonly card: WrittenCard;
  readonly size: CardSize;
  readonly contract: AmendmentsOf<Santorini, unknown>;
  readonly examples: readonly RuleExample[];
}

const DOING = ['turn', 'actions', 'bans', 'prefer', 'vetoes', 'triggers', 'endings', 'ensures'] as const;

const titleOf = (key: string): string => capitalised(key.slice(key.indexOf(':') + 1).replaceAll('-', ' '));

function fits({ state }: Reading, memory: Memory): boolean {
  return Object.entries(getOwn(memory, state.self.key) ?? {}).every(
    ([owner, values]) =>
      ['', ...SEATS].includes(owner) &&
      typeof values === 'object' &&
      values !== null &&
      Object.entries(values).every(([name, value]) => {
        const field = state.fields.get(name);
        return field && (field.per === 'seat') === (owner !== '') && state.misfit(field, value) === null;
      }),
  );
}

function read(written: WrittenRule, self: Self): Rule {
  const { reader, state } = beginReading(vocabulary, written, self);
  const { summary, title = titleOf(self.key), seat = null, actions = {}, triggers = [] } = written;
  const reading = new RuleReading(reader, state, summary);
  if (DOING.every((key) => Object.keys(written[key] ?? {}).length === 0))
    reader.fault(
      [],
      'This card does nothing. Give it a `turn`, `actions`, `bans`, `prefer`, `vetoes`, `triggers` or `endings`.',
    );
  if (state.fields.has('card'))
    reader.fault(['state', 'card'], 'The state is shown beside `card`, which names the card. Choose another name.');

  const { plan, sizes } = readTurn(reading, written);
  const [bans, vetoes] = [readBans(reading, written), readVetoes(reading, written)];
  const preferences = readPreferences(reading, written);
  const [triggered, endings] = [readTriggers(reading, written), readEndings(reading, written)];
  const { contract, work } = readContract(reading, written);
  const readsLastStep = reader.words.has(CAME_FROM);
  const card: WrittenCard = {
    self,
    seat,
    text: { title, summary },
    power: written.turn || written.actions || cardChangesBoard(written) ? { plan } : {},
    written: {
      ban: bans.hook,
      passedOver: preferences.hook,
      hasPreferences: written.prefer !== undefined,
      vetoes: vetoes.hook,
      triggered: triggered.hook,
      endings: endings.hook,
      initialEvents: (seats) => state.initialEvents(seats),
      fits: (memory) => fits(reading, memory),
      followsMoves:
        [triggers, written.endings ?? []].some((parts) => parts.some(({ after }) => after !== 'turn')) ||
        USUAL_ACTIONS.some((verb) => actions[verb]?.do),
      changesBoard: cardChangesBoard(written),
      readsLastStep,
      bareVerbs: Object.keys(actions).filter(
        (verb) => !USUAL_ACTIONS.includes(verb) && actions[verb]?.on === undefined,
      ),
    },
  };
  const charges = [
    ...[bans, preferences, vetoes, triggered, endings].flatMap((each) => each.charges),
    { at: 'turn', whose: 'both', work } as const,
  ];
  return {
    reading,
    card,
    size: { key: self.key, phases: sizes, charges, readsLastStep, searchesTwice: false },
    contract,
    examples: (written.examples ?? []).map((each, index) => readExample(reading, written, each, ['examples', index])),
  };
}

/** Checks and compiles a card. If it has faults, they are its reader's, and it cannot be played. */
export const readRule = oncePerRule(read);

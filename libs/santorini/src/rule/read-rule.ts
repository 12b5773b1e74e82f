import { capitalised, getOwn, oncePerRule, type Memory, type RuleExample, type Self } from '@outflank/rules';
import type { WrittenCard } from '../power';
import { seatsFor } from '../seats';
import { oncePerSetting, WIDEST, type Setting } from '../setting';
import type { CardSize } from './move-cost';
import { readPromises, type AfterPly } from './read-promises';
import { cardChangesBoard } from './read-effects';
import { readExample } from './read-examples';
import { readEndings, readTriggers } from './read-outcomes';
import { readBans, readPreferences, readVetoes } from './read-restrictions';
import { readTurn } from './read-turn';
import { Reading } from './reading';
import { USUAL_ACTIONS, type WrittenRule } from './schema';
import { CAME_FROM } from './variables';

export interface Rule {
  readonly reading: Reading;
  readonly card: WrittenCard;
  readonly size: CardSize;
  readonly promises: ReadonlyMap<string, (played: AfterPly) => boolean>;
  /** Has the faults of the examples alone, which do not keep the card from a setting. */
  readonly exampleReading: Reading;
  readonly examples: readonly RuleExample[];
}

const DOING = ['turn', 'actions', 'bans', 'prefer', 'vetoes', 'triggers', 'endings', 'ensures'] as const;

const titleOf = (key: string): string => capitalised(key.slice(key.indexOf(':') + 1).replaceAll('-', ' '));

function fits({ state, setting }: Reading, memory: Memory): boolean {
  return Object.entries(getOwn(memory, state.self.key) ?? {}).every(
    ([owner, values]) =>
      ['', ...seatsFor(setting.players)].includes(owner) &&
      typeof values === 'object' &&
      values !== null &&
      Object.entries(values).every(([name, value]) => {
        const field = state.fields.get(name);
        return field && (field.per === 'seat') === (owner !== '') && state.misfit(field, value) === null;
      }),
  );
}

function read(written: WrittenRule, self: Self, setting: Setting): Rule {
  const reading = new Reading(written, self, setting);
  const { reader, state } = reading;
  const { summary, title = titleOf(self.key), seat = null, actions = {}, triggers = [] } = written;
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
  const { promises, work } = readPromises(reading, written);
  const readsLastStep = reader.words.has(CAME_FROM);
  const card: WrittenCard = {
    self,
    seat,
    in: (other) => readRule(written, self, other).card,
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
  const exampleReading = setting === WIDEST ? reading : new Reading(written, self, setting);
  return {
    reading,
    card,
    size: { key: self.key, phases: sizes, charges, readsLastStep, searchesTwice: false },
    promises,
    exampleReading,
    examples: (written.examples ?? []).map((each, index) =>
      readExample(exampleReading, written, each, ['examples', index]),
    ),
  };
}

const readWidest = oncePerRule((written: WrittenRule, self) => read(written, self, WIDEST));
const readers = oncePerRule((written: WrittenRule, self) => oncePerSetting((setting) => read(written, self, setting)));

/**
 * Checks and compiles a card. If it has faults, they are its reader's, and it cannot be played. Only one that is read
 * for a game's own setting can be played in it.
 */
export const readRule = (written: WrittenRule, self: Self, setting?: Setting): Rule =>
  setting ? readers(written, self)(setting) : readWidest(written, self);

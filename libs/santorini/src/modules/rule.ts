import { absentSeat, describeVocabulary, explainEnding, quote, ruleParameters, shownState } from '@outflank/rules';
import type { AmendmentsOf, ModuleClause, Objection, RuleExample, Self } from '@outflank/rules';
import { cardsDealtTo, isDealtTo } from '../dealing';
import type { WrittenCard } from '../power';
import { moveCostObjections } from '../rule/cost-objections';
import type { AfterPly } from '../rule/read-promises';
import { readRule } from '../rule/read-rule';
import { writtenRule, type WrittenRule } from '../rule/schema';
import { settingObjections } from '../rule/setting-objections';
import { STARTER_PARTS } from '../rule/starter-parts';
import { vocabulary } from '../rule/vocabulary';
import { seatAfter, SEATS, seatsFor } from '../seats';
import { santoriniModule, type Santorini } from '../shape';
import type { Slots } from '../slots';
import { isTurnStage } from '../stage';
import { usersOf } from '../uses';
import { BOTH, RULE } from '../written-card';

function dealingObjections(card: WrittenCard, slots: Slots): Objection<Slots>[] {
  const { key } = card.self;
  if (slots.draft?.includes(key)) return [];
  if (slots.draft)
    return [
      {
        code: 'card-not-dealt',
        message: `The draft deals every card. Add ${quote(key)} to the \`pool\` of \`god-draft\`.`,
      },
    ];
  const all = seatsFor(slots.players);
  const seats = all.filter((seat) => isDealtTo(card, seat, slots));
  // `deal` objects to a seat of its own that does not play.
  if (seats.length === 0 && Object.values(slots.deal ?? {}).includes(key)) return [];
  if (seats.length === 0 && card.seat !== null && card.seat !== BOTH) return absentSeat(card.seat, all);
  if (seats.length === 0) {
    const message =
      'Nobody holds this card. Give it `seat: blue`, `white` or `both`, or name it in `deal` or in the `pool` of `god-draft`.';
    return [{ code: 'card-not-dealt', message }];
  }
  // Of two written cards, the later one objects.
  return seats
    .flatMap((seat): Objection<Slots>[] => {
      const first = cardsDealtTo(seat, slots)[0]?.self.key ?? key;
      if (first === key) return [];
      const free = all.find((each) => cardsDealtTo(each, slots).length === 0);
      const message = `Both go to ${seat}, and a seat holds one card. \`deal: { ${free ?? seatAfter(all, seat)}: ${key} }\` or the \`pool\` of \`god-draft\` deals it otherwise.`;
      return [{ message, modules: [first] }];
    })
    .slice(0, 1);
}

/** The card's own clauses. Those about its moves, bans, effects and endings are the game's, and come with the card. */
function contractOf(written: WrittenRule, self: Self): AmendmentsOf<Santorini, unknown> {
  const ensures = Object.entries(written.ensures ?? {}).map(
    ([id, { description }]): ModuleClause<AfterPly, unknown> => ({
      id,
      description,
      applies: ({ position }) => isTurnStage(position.stage),
      holds: (played) => readRule(written, self, played.slots).promises.get(id)?.(played) ?? false,
    }),
  );
  return ensures.length > 0 ? { Play: { ensures }, Pass: { ensures } } : {};
}

/** Each is played on the board and with the seats of whichever variant has the card. */
const examplesOf = (written: WrittenRule, self: Self): RuleExample[] =>
  readRule(written, self).examples.map((example, index) => {
    const under = (slots: unknown): RuleExample => readRule(written, self, slots as Slots).examples[index] ?? example;
    return {
      ...example,
      from: (started) => under(started.slots).from?.(started) ?? { path: [], message: 'It has no start.' },
      mismatches: (after, mover) => under(after.slots).mismatches(after, mover),
    };
  });

export const rule = santoriniModule<WrittenRule>({
  id: RULE,
  version: 1,
  summary: 'A card written as data, with its own turn, actions, bans, triggers, endings, state, promises and examples.',
  parameters: ruleParameters(writtenRule, readRule).meta({
    'x-vocabulary': describeVocabulary(vocabulary),
    'x-parts': STARTER_PARTS,
  }),
  example: {
    title: 'Mason',
    summary: 'May build a second time.',
    seat: SEATS[0],
    turn: [{ must: 'step' }, { must: 'build' }, { may: 'build' }],
  },
  repeatable: true,
  explainRule: (written, self) => {
    const { title, summary } = readRule(written, self).card.text;
    return { title, text: summary };
  },
  shows: ({ position, memory, seats }, written, self) => {
    const { rows, columns, players } = position.board;
    const holders = usersOf(position, seats, self.key);
    const { state } = readRule(written, self, { size: { rows, columns }, players }).reading;
    return holders.length === 0 ? [] : shownState(state, memory, holders, holders.length === 1 ? holders[0] : null);
  },
  strategy: (written, self) => ({ writtenCards: readRule(written, self).card }),
  contract: contractOf,
  examples: examplesOf,
  parts: (written, self) => readRule(written, self).reading.parts,

  check(written, { slots, self, repeats }) {
    const { card, exampleReading } = readRule(written, self, slots);
    const found = [
      ...dealingObjections(card, slots),
      ...settingObjections(written, self, slots),
      ...exampleReading.costlyExamples(exampleReading.bounds),
    ];
    if (found.length > 0) return found;
    const sizes = new Map(repeats.map((each) => [each.self.key, readRule(each.parameters, each.self, slots).size]));
    return moveCostObjections(card, sizes, slots);
  },
  explainResult: explainEnding,
});

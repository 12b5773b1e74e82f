import {
  costObjections,
  describeVocabulary,
  explainEnding,
  quote,
  ruleParameters,
  shownState,
  stepsIn,
  type Objection,
  type Work,
} from '@outflank/rules';
import { builtInCards } from '../built-in-cards';
import { cardsDealtTo, isDealtTo, knownCards } from '../dealing';
import type { Card, WrittenCard } from '../power';
import { BOUNDS } from '../rule/context';
import { sizeOfCode, workOfTurn, type CardSize } from '../rule/move-cost';
import { readRule } from '../rule/read-rule';
import { writtenRule, type WrittenRule } from '../rule/schema';
import { STARTER_PARTS } from '../rule/starter-parts';
import { vocabulary } from '../rule/vocabulary';
import { santoriniModule } from '../shape';
import { otherSeat, SEATS } from '../seats';
import type { Slots } from '../slots';
import { usersOf } from '../uses';
import { RULE } from '../written-card';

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
  const seats = SEATS.filter((seat) => isDealtTo(card, seat, slots));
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
      const message = `Both go to ${seat}, and a seat holds one card. \`deal: { ${otherSeat(seat)}: ${key} }\` or the \`pool\` of \`god-draft\` deals it otherwise.`;
      return [{ message, modules: [first] }];
    })
    .slice(0, 1);
}

/** The cards that this one can meet, where undefined is no card. */
function rivalsOf(card: WrittenCard, slots: Slots): (Card | undefined)[] {
  if (slots.draft) return knownCards(slots).filter(({ self }) => self.key !== card.self.key);
  return SEATS.filter((seat) => isDealtTo(card, seat, slots)).map((seat) => cardsDealtTo(otherSeat(seat), slots)[0]);
}

/** A move can end one seat's turn and open the other's, so both count. */
function costAgainst(own: CardSize, rival: CardSize, name: string | undefined): Objection<object>[] {
  const byKey = new Map<string | null, Work[]>();
  for (const [key, work] of [...workOfTurn(own, rival), ...workOfTurn(rival, own)])
    byKey.set(key, [...(byKey.get(key) ?? []), ...work]);
  const written = new Map([...byKey].flatMap(([key, work]) => (key === null ? [] : [[key, work] as const])));
  const advice =
    `That is ${name === undefined ? '' : `against ${quote(name)}, `}over every way to play a turn. ` +
    'Loop over shorter lists, or give the turn fewer choices before its last `must` or `step`.';
  return costObjections(written, own.key ?? '', { besides: stepsIn(byKey.get(null) ?? []), advice });
}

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
  closes: ['board-size'],
  explainRule: (written, self) => {
    const { title, summary } = readRule(written, self).card.text;
    return { title, text: summary };
  },
  shows: ({ position, memory, seats }, written, self) => {
    const holders = usersOf(position, seats, self.key);
    const { state } = readRule(written, self).reading;
    return holders.length === 0 ? [] : shownState(state, memory, holders, holders.length === 1 ? holders[0] : null);
  },
  strategy: (written, self) => ({ writtenCards: readRule(written, self).card }),
  contract: (written, self) => readRule(written, self).contract,
  examples: (written, self) => readRule(written, self).examples,
  parts: (written, self) => readRule(written, self).reading.parts,

  check(written, { slots, self, repeats }) {
    const { card, size, reading } = readRule(written, self);
    const found = [...dealingObjections(card, slots), ...reading.costlyExamples(BOUNDS)];
    if (found.length > 0) return found;
    const sizes = new Map(repeats.map((each) => [each.self.key, readRule(each.parameters, each.self).size]));
    const sizeOf = (rival?: Card): CardSize => sizes.get(rival?.self.key ?? '') ?? sizeOfCode(rival?.power ?? {});
    return rivalsOf(card, slots)
      .flatMap((rival) => [rival, ...(rival?.draws ?? []).map((id) => builtInCards.get(id))])
      .flatMap((rival) => costAgainst(size, sizeOf(rival), rival?.self.key))
      .slice(0, 1);
  },
  explainResult: explainEnding,
});

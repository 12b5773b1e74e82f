import { seatsAfter, type Situation } from '@outflank/rules';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import type { DraftStage } from '../stage';
import { sequelOf, type Sequel } from './sequel';
import { placeOrPlay } from './set-up';
import { tableOf } from './table';

export function draftMoves({ seats }: Situation<Santorini>, { phase, cards }: DraftStage): string[] {
  if (phase === 'start') return seats.map((seat) => `start ${seat}`);
  if (phase === 'choose') return cards.map((card) => `choose ${card}`);
  return cards.flatMap((a) => cards.filter((b) => a < b).map((b) => `offer ${a} ${b}`));
}

/** One seat offers two cards, the other chooses one, and the first takes what is left and names who starts. */
export function draft(situation: Situation<Santorini>, { phase, cards }: DraftStage, { words }: Move): Sequel {
  const { turn: owner, seats } = situation;
  const [next = owner] = seatsAfter(seats, owner);
  const [word = ''] = words;
  if (phase === 'offer')
    return {
      events: [{ type: 'CardsOffered', data: { cards: words } }],
      next,
      stage: { kind: 'draft', phase: 'choose', cards: words },
    };

  const table = tableOf(situation);
  const [card = ''] = phase === 'choose' ? words : cards;
  const dealt = { ...table, cards: { ...table.cards, [owner]: card } };
  if (phase === 'start')
    return sequelOf(
      { ...dealt, starter: word },
      [{ type: 'CardChosen', data: { owner, card, starter: word } }],
      placeOrPlay,
    );
  const stage = { kind: 'draft', phase: 'start', cards: cards.filter((other) => other !== card) } as const;
  return sequelOf(dealt, [{ type: 'CardChosen', data: { owner, card } }], () => ({ next, stage }));
}

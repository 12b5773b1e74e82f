import { seatsAfter, type Situation } from '@outflank/rules';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import type { DraftStage } from '../stage';
import { transitionOf, type Transition } from './transition';
import { placeOrPlay } from './set-up';
import { stateOf } from './state';

export function draftMoves({ seats }: Situation<Santorini>, { phase, cards }: DraftStage): string[] {
  if (phase === 'start') return seats.map((seat) => `start ${seat}`);
  if (phase === 'choose') return cards.map((card) => `choose ${card}`);
  return cards.flatMap((a) => cards.filter((b) => a < b).map((b) => `offer ${a} ${b}`));
}

/** One seat offers two cards, the other chooses one, and the first takes what is left and names who starts. */
export function draft(situation: Situation<Santorini>, { phase, cards }: DraftStage, { words }: Move): Transition {
  const { turn: owner, seats } = situation;
  const [next = owner] = seatsAfter(seats, owner);
  const [word = ''] = words;
  if (phase === 'offer')
    return {
      events: [{ type: 'CardsOffered', data: { cards: words } }],
      next,
      stage: { kind: 'draft', phase: 'choose', cards: words },
    };

  const game = stateOf(situation);
  const [card = ''] = phase === 'choose' ? words : cards;
  const dealt = { ...game, cards: { ...game.cards, [owner]: card } };
  if (phase === 'start')
    return transitionOf(
      { ...dealt, starter: word },
      [{ type: 'CardChosen', data: { owner, card, starter: word } }],
      placeOrPlay,
    );
  const stage = { kind: 'draft', phase: 'start', cards: cards.filter((other) => other !== card) } as const;
  return transitionOf(dealt, [{ type: 'CardChosen', data: { owner, card } }], () => ({ next, stage }));
}

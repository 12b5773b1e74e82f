import type { Seat, Situation } from '@outflank/rules';
import { cardsByKey, canOffer } from '../dealing';
import type { Move } from '../move';
import type { Santorini } from '../shape';
import type { DraftStage } from '../stage';
import { afterDealing } from './set-up';
import type { SantoriniState } from './state';
import { transitionOf, type NextStage, type Transition } from './transition';

// The first seat offers a card for each player. The others choose in turn, and it takes the last and names who starts.
// Three or four cards are offered one at a time, since there are thousands of ways to offer them at once.

export function openDraft({ board, seats: [first = ''] }: SantoriniState, cards: readonly string[]): NextStage {
  return { next: first, stage: { kind: 'draft', phase: 'offer', cards, ...(board.players > 2 && { offered: [] }) } };
}

/** Whether these cards may be offered now, as far as their bans go. */
export function mayOffer(
  { slots, seats }: Situation<Santorini>,
  { cards, offered = [] }: DraftStage,
  more: readonly string[],
): boolean {
  return canOffer(cardsByKey(slots), [...offered, ...more], cards, seats.length);
}

export function draftMoves(situation: Situation<Santorini>, stage: DraftStage): string[] {
  const { phase, cards, offered } = stage;
  if (phase === 'start') return situation.seats.map((seat) => `start ${seat}`);
  if (phase === 'choose') return cards.map((card) => `choose ${card}`);
  const offers = offered
    ? cards.map((card) => [card])
    : cards.flatMap((a) => cards.filter((b) => a < b).map((b) => [a, b]));
  return offers.filter((offer) => mayOffer(situation, stage, offer)).map((offer) => `offer ${offer.join(' ')}`);
}

/** Who is next to take one of the cards on the table. A card is left over if a seat has gone out since the offer. */
function nextToTake(game: SantoriniState, table: readonly string[]): NextStage {
  const next = [...game.seats.slice(1), ...game.seats.slice(0, 1)].find((seat) => !game.cards[seat]);
  if (next === undefined) return afterDealing(game);
  return { next, stage: { kind: 'draft', phase: table.length > 1 ? 'choose' : 'start', cards: table } };
}

/** What is due in the draft, for the seats that are in the game. */
export function continueDraft(game: SantoriniState, stage: DraftStage): NextStage {
  const { phase, cards, offered = [] } = stage;
  if (phase !== 'offer') return nextToTake(game, cards);
  return offered.length < game.seats.length ? { next: game.seats[0] ?? '', stage } : nextToTake(game, offered);
}

export function draft(game: SantoriniState, owner: Seat, stage: DraftStage, { words }: Move): Transition {
  const { phase, cards, offered = [] } = stage;
  const left = cards.filter((card) => !words.includes(card));
  if (phase === 'offer') {
    const next = continueDraft(game, { ...stage, cards: left, offered: [...offered, ...words].sort() });
    return { ...next, events: [{ type: 'CardsOffered', data: { cards: words } }] };
  }

  const [word = ''] = words;
  const [card = ''] = phase === 'choose' ? words : cards;
  const dealt = { ...game, cards: { ...game.cards, [owner]: card } };
  if (phase === 'choose')
    return transitionOf(dealt, [{ type: 'CardChosen', data: { owner, card } }], (now) => nextToTake(now, left));
  const chosen = { type: 'CardChosen', data: { owner, card, starter: word } };
  return transitionOf({ ...dealt, starter: word }, [chosen], afterDealing);
}

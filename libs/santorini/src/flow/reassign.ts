import { memorize, sameJson, type GameEvent, type Seat } from '@outflank/rules';
import type { CardState, HeldCard } from '../power';
import { powersOf } from '../uses';
import { cardsInPlay, type SantoriniState } from './state';
import { precededBy, type NextStage } from './transition';

/** The state with which a card comes to a seat that did not have its power. */
function stateOnArrival({ board }: SantoriniState, { power, seat }: HeldCard, from?: HeldCard): CardState | undefined {
  const state = from && !power.forgetsWhenMoved ? from.state : power.fresh;
  return power.remembers?.({ board, finished: null }, { seat, state: state ?? {} }) ?? state;
}

function arrivalEvents(before: SantoriniState, after: SantoriniState): GameEvent[] {
  const earlier = cardsInPlay(before);
  return cardsInPlay(after).flatMap((card) => {
    const { self, seat, written } = card;
    const from = earlier.find((each) => each.self === self);
    const state = written || from?.seat === seat ? undefined : stateOnArrival(after, card, from);
    return state === undefined || sameJson(state, self.recall(after.memory, seat) ?? {})
      ? []
      : [self.remember(seat, state)];
  });
}

function reassignedBy(game: SantoriniState, key: string, next: Seat | null): [SantoriniState, GameEvent[]] {
  const { board, seats, cards, chance } = game;
  const card = cardsInPlay(game).find(({ self }) => self.key === key);
  const was = Object.fromEntries(seats.map((seat) => [seat, powersOf(game, seat)]));
  const change = chance && card?.power.reassigns?.({ board, seats, cards, uses: was, next, chance }, card);
  if (!card || !change) return [game, []];

  const uses = { ...was, ...change.uses };
  const remembered = change.state ? [card.self.remember(card.seat, change.state)] : [];
  const before = { ...game, memory: remembered.reduce(memorize, game.memory) };
  if (sameJson(uses, was)) return [before, remembered];
  const arrivals = arrivalEvents(before, { ...before, uses });
  return [
    { ...before, uses, memory: arrivals.reduce(memorize, before.memory) },
    [{ type: 'PowersChanged', data: { card: key, uses } }, ...remembered, ...arrivals],
  ];
}

/** Lets each card change who has which power, and goes on from there. `next` is the seat whose turn is to begin. */
export function afterReassigning(
  first: SantoriniState,
  next: Seat | null,
  goOn: (game: SantoriniState) => NextStage,
): NextStage {
  let game = first;
  const all: GameEvent[] = [];
  for (const { power, self } of cardsInPlay(first)) {
    if (!power.reassigns) continue;
    const [after, events] = reassignedBy(game, self.key, next);
    game = after;
    all.push(...events);
  }
  return precededBy(all, goOn(game));
}

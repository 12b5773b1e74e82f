import {
  memorize,
  sameJson,
  type GameEvent,
  type Memory,
  type Seat,
  type Situation,
  type StateAfter,
} from '@outflank/rules';
import type { CardState, HeldCard } from '../power';
import type { Position, Santorini } from '../shape';
import type { Slots } from '../slots';
import type { Turn } from '../turn/effect';

/** A game's state, without the turn or stage. */
export interface SantoriniState extends Pick<Position, 'board' | 'cards' | 'starter'> {
  readonly seats: readonly Seat[];
  readonly memory: Memory;
  readonly slots: Slots;
}

export function stateOf({
  position: { board, cards, starter },
  seats,
  memory,
  slots,
}: Situation<Santorini> | StateAfter<Santorini>): SantoriniState {
  return { board, cards, starter, seats, memory, slots };
}

export function cardsInPlay({ cards, seats, memory, slots }: SantoriniState): HeldCard[] {
  const known = [slots.blueCard, slots.whiteCard, ...slots.deck];
  return seats.flatMap((seat) => {
    const card = known.find((each) => each?.self.key === cards[seat]);
    if (!card) return [];
    const { power, self } = card;
    return [{ power, self, seat, state: (self.recall(memory, seat) as CardState | undefined) ?? power.fresh ?? {} }];
  });
}

/** Has each card bring its state up to date. */
export function updateCardStates(
  game: SantoriniState,
  finished: Turn | null = null,
): { game: SantoriniState; events: GameEvent[] } {
  const events = cardsInPlay(game).flatMap((card) => {
    const { power, self, seat } = card;
    const state = power.remembers?.({ board: game.board, finished: finished?.seat === seat ? finished : null }, card);
    return state === undefined || sameJson(state, self.recall(game.memory, seat) ?? null)
      ? []
      : [self.remember(seat, state)];
  });
  return { game: { ...game, memory: events.reduce(memorize, game.memory) }, events };
}

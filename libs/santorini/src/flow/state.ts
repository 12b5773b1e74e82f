import {
  memorize,
  sameJson,
  type GameEvent,
  type Memory,
  type Seat,
  type Situation,
  type StateAfter,
} from '@outflank/rules';
import { knownCards } from '../dealing';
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
  const known = knownCards(slots);
  return seats.flatMap((seat) => {
    const card = known.find((each) => each.self.key === cards[seat]);
    if (!card) return [];
    const { power, self, written } = card;
    return [
      { power, self, written, seat, state: (self.recall(memory, seat) as CardState | undefined) ?? power.fresh ?? {} },
    ];
  });
}

/** Has each card bring its state up to date. */
export function updateCardStates(
  game: SantoriniState,
  finished: Turn | null = null,
): { game: SantoriniState; events: GameEvent[] } {
  const events = cardsInPlay(game).flatMap((card, _, all) => {
    const { power, self, seat, written } = card;
    if (written) {
      const holders = all.filter((each) => each.self.key === self.key).map((each) => each.seat);
      return Object.hasOwn(game.memory, self.key) || seat !== holders[0] ? [] : written.initialEvents(holders);
    }
    const state = power.remembers?.({ board: game.board, finished: finished?.seat === seat ? finished : null }, card);
    return state === undefined || sameJson(state, self.recall(game.memory, seat) ?? null)
      ? []
      : [self.remember(seat, state)];
  });
  return { game: { ...game, memory: events.reduce(memorize, game.memory) }, events };
}

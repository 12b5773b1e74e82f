import {
  memorize,
  sameJson,
  type Chance,
  type GameEvent,
  type Memory,
  type Seat,
  type Situation,
  type StateAfter,
} from '@outflank/rules';
import { cardsByKey } from '../dealing';
import type { CardState, HeldCard } from '../power';
import type { Position, Santorini } from '../shape';
import type { Slots } from '../slots';
import type { Turn } from '../turn/effect';
import { powersOf } from '../uses';

/** A game's state, without the turn or stage. */
export interface SantoriniState extends Pick<Position, 'board' | 'cards' | 'uses' | 'starter'> {
  readonly seats: readonly Seat[];
  readonly memory: Memory;
  readonly slots: Slots;
  /** The command's, if it has any. */
  readonly chance?: Chance | undefined;
}

export function stateOf(
  { position: { board, cards, uses, starter }, seats, memory, slots }: Situation<Santorini> | StateAfter<Santorini>,
  chance?: Chance,
): SantoriniState {
  return { board, cards, uses, starter, seats, memory, slots, chance };
}

/** Each power that a seat in the game has, in the order of the seats. */
export function cardsInPlay(game: SantoriniState): HeldCard[] {
  const held: HeldCard[] = [];
  for (const seat of game.seats)
    for (const key of powersOf(game, seat)) {
      const card = cardsByKey(game.slots).get(key);
      if (!card) continue;
      const { power, self, written } = card;
      const state = (self.recall(game.memory, seat) as CardState | undefined) ?? power.fresh ?? {};
      held.push({ power, self, written, seat, state });
    }
  return held;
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

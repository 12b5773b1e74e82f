import {
  memorize,
  sameJson,
  type GameEvent,
  type Memory,
  type Seat,
  type Situation,
  type Standing,
} from '@outflank/rules';
import type { CardState, Held } from '../power';
import type { Position, Santorini } from '../shape';
import type { Slots } from '../slots';
import type { Turn } from '../turn/effect';

/** A game apart from whose turn it is. */
export interface Table extends Pick<Position, 'board' | 'cards' | 'starter'> {
  readonly seats: readonly Seat[];
  readonly memory: Memory;
  readonly slots: Slots;
}

export function tableOf({
  position: { board, cards, starter },
  seats,
  memory,
  slots,
}: Situation<Santorini> | Standing<Santorini>): Table {
  return { board, cards, starter, seats, memory, slots };
}

export function cardsInPlay({ cards, seats, memory, slots }: Table): Held[] {
  const known = [slots.blueCard, slots.whiteCard, ...slots.deck];
  return seats.flatMap((seat) => {
    const card = known.find((each) => each?.self.key === cards[seat]);
    if (!card) return [];
    const { power, self } = card;
    return [{ power, self, seat, state: (self.recall(memory, seat) as CardState | undefined) ?? power.fresh ?? {} }];
  });
}

/** Has each card bring its state up to date. */
export function remembered(table: Table, finished: Turn | null = null): { table: Table; events: GameEvent[] } {
  const events = cardsInPlay(table).flatMap((card) => {
    const { power, self, seat } = card;
    const state = power.remembers?.({ board: table.board, finished: finished?.seat === seat ? finished : null }, card);
    return state === undefined || sameJson(state, self.recall(table.memory, seat) ?? null)
      ? []
      : [self.remember(seat, state)];
  });
  return { table: { ...table, memory: events.reduce(memorize, table.memory) }, events };
}

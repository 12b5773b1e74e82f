import type { Memory, Seat } from '@outflank/rules';
import type { Board } from '../board/board';
import type { Slots } from '../slots';
import type { Turn } from '../turn/effect';
import { TurnRules } from '../turn/turn-rules';
import { cardsInPlay, type SantoriniState } from './state';

/** The turn that ends and the one that opens, each also without a card. */
const KEPT = 4;
const recent = new WeakMap<Slots, Map<string, TurnRules>>();

/** Under written cards, one turn's commands share their rules, and so the states that have been searched. */
export function rulesOfTurn(
  game: SantoriniState,
  seat: Seat,
  start: Board,
  { without, isExtra = false }: { readonly without?: string | null; readonly isExtra?: boolean } = {},
): TurnRules {
  const { seats } = game;
  const cards = cardsInPlay(game).filter(({ self, written }) => self.key !== without && !(isExtra && written));
  if (!cards.some(({ written }) => written)) return new TurnRules(seat, cards, { board: start, seats }, isExtra);
  const held = cards.map(({ self, seat: holder, state, written }) => [self.key, holder, written ? null : state]);
  const key = JSON.stringify([seat, seats, held, start.workers, start.terrainKey()]);
  const known = recent.get(game.slots) ?? new Map<string, TurnRules>();
  const rules = known.get(key) ?? new TurnRules(seat, cards, { board: start, seats }, isExtra);
  known.delete(key);
  recent.set(game.slots, known.set(key, rules));
  for (const old of [...known.keys()].slice(0, -KEPT)) known.delete(old);
  return rules;
}

/** The turn with the state that written cards read, which they may change as it goes on. */
export const withMemory = (turn: Turn, { memory, slots }: { memory: Memory; slots: Slots }): Turn =>
  slots.writtenCards.length > 0 ? { ...turn, memory } : turn;

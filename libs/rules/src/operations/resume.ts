import type { Rules } from '../composition/rules';
import { moduleStateSet, type GameEvent, type Setup } from '../events';
import { fold, type Game } from '../game';
import type { Json } from '../json';
import { situationOf } from './operation';

/** The events that start a fork: the parent's state, then any automatic passes that are due in it. */
export function resume(game: Game, { start, memory }: NonNullable<Setup['resumes']>, rules: Rules): GameEvent[] {
  // Sorted, since the database keeps no order of keys.
  const remembered = Object.entries(memory)
    .flatMap(([module, bySeat]) => Object.entries(bySeat).map(([seat, value]) => ({ module, seat, value })))
    .sort((a, b) => (`${a.module} ${a.seat}` < `${b.module} ${b.seat}` ? -1 : 1))
    .map(({ module, seat, value }) => moduleStateSet(module, seat || null, value as Json));
  const events = [{ type: 'GameStarted', data: start }, ...remembered];
  const automatic = rules.gameType.autoAdvance?.(situationOf(fold(game, events, rules.gameType), rules));
  return [...events, ...(automatic?.events ?? [])];
}

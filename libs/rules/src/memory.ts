import { isEvent, type GameEvent, type Seat } from './events';
import { getOwn, frozenJson, type Json } from './json';

/** What modules have remembered: by module key, then by seat, with '' for the game as a whole. */
export type Memory = Readonly<Record<string, Readonly<Record<string, Json>>>>;

export function recall(memory: Memory, module: string, seat: Seat | null): Json | undefined {
  return getOwn(getOwn(memory, module) ?? {}, seat ?? '');
}

export function memorize(memory: Memory, event: GameEvent): Memory {
  if (!isEvent(event, 'ModuleStateSet')) return memory;
  const { module, seat, value } = event.data;
  return { ...memory, [module]: { ...getOwn(memory, module), [seat ?? '']: frozenJson(value) } };
}

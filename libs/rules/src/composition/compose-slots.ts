import type { GameType } from '../game-type';
import type { KernelSlots } from '../situation';
import type { ModuleInstance } from './module-instance';

export const instancesFilling = (instances: readonly ModuleInstance[], slot: string): ModuleInstance[] =>
  instances.filter(({ strategy }) => Object.hasOwn(strategy, slot));

const KEYS = Symbol('the keys of the modules that fill each slot');

export function composeSlots(gameType: GameType, instances: readonly ModuleInstance[]): KernelSlots {
  const keys: Record<string, readonly string[]> = {};
  const values = Object.entries(gameType.slots).map(([name, slot]) => {
    const filling = instancesFilling(instances, name);
    const filled = filling.map(({ strategy }) => strategy[name]);
    keys[name] = filling.map(({ key }) => key);
    if (slot.takes === 'many') return [name, filled];
    return [name, filled.length > 0 ? filled[0] : slot.standard];
  });
  // The copy has fast fields, which an object that is built key by key loses as it grows.
  const slots = { ...(Object.fromEntries(values) as KernelSlots), [KEYS]: keys };
  return gameType.completeSlots ? { ...slots, ...gameType.completeSlots(slots) } : slots;
}

/** The keys of the modules that fill a slot, in the order of its values. */
export function keysIn<Slots extends KernelSlots>(slots: Slots, slot: keyof Slots & string): readonly string[] {
  return (slots as { [KEYS]?: Readonly<Record<string, readonly string[]>> })[KEYS]?.[slot] ?? [];
}

import type { GameType } from '../game-type';
import type { KernelSlots } from '../situation';
import type { ModuleInstance } from './module-instance';

export const instancesFilling = (instances: readonly ModuleInstance[], slot: string): ModuleInstance[] =>
  instances.filter(({ strategy }) => Object.hasOwn(strategy, slot));

export function composeSlots(gameType: GameType, instances: readonly ModuleInstance[]): KernelSlots {
  const values = Object.entries(gameType.slots).map(([name, slot]) => {
    const filled = instancesFilling(instances, name).map(({ strategy }) => strategy[name]);
    if (slot.takes === 'many') return [name, filled];
    return [name, filled.length > 0 ? filled[0] : slot.standard];
  });
  return Object.fromEntries(values) as KernelSlots;
}

import type { GameType } from '../game-type';
import type { KernelSlots } from '../situation';
import type { Part } from './part';

export const fillersOf = (parts: readonly Part[], slot: string): Part[] =>
  parts.filter(({ strategy }) => Object.hasOwn(strategy, slot));

export function composeSlots(gameType: GameType, parts: readonly Part[]): KernelSlots {
  const values = Object.entries(gameType.slots).map(([name, slot]) => {
    const filled = fillersOf(parts, name).map(({ strategy }) => strategy[name]);
    if (slot.takes === 'many') return [name, filled];
    return [name, filled.length > 0 ? filled[0] : slot.standard];
  });
  return Object.fromEntries(values) as KernelSlots;
}

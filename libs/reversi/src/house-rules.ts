import { keysIn, type Rules } from '@outflank/rules';
import { slotsOf, unplainSlots } from './bots/plain';
import type { Slots } from './slots';

const SET_UP_SLOTS: readonly (keyof Slots)[] = [
  'size',
  'holes',
  'layout',
  'usualLayout',
  'layoutChanges',
  'extraDiscs',
];

/** The keys of the modules that change how Reversi is played or won. The board's size and its start do not count. */
export function houseRulesOf(rules: Rules): string[] {
  const slots = slotsOf(rules);
  const keys = unplainSlots(slots)
    .filter((slot) => !SET_UP_SLOTS.includes(slot))
    .map((slot) => ({ slot, keys: keysIn(slots, slot) }));
  const named = keys.flatMap(({ keys }) => keys);
  // A slot may follow from another that a module has filled.
  return [...new Set(named.length > 0 ? named : keys.map(({ slot }) => slot))];
}

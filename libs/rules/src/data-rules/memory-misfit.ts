import type { Seat } from '../events';
import { getOwn, isPlainObject } from '../json';
import { recall, type Memory } from '../memory';
import { quote } from '../problem';
import { limited } from './language/numbers';
import type { Bounds } from './language/vocabulary';
import type { RuleState, StateField } from './state';

/** Why a memory from outside, such as a file, cannot be this rule's state in a game. Null if it can. */
export function memoryMisfit<C, B extends Bounds>(
  state: RuleState<C, B>,
  memory: Memory,
  seats: readonly Seat[],
  isOnBoard: (place: string) => boolean,
): string | null {
  const valueMisfit = (field: StateField, stored: unknown): string | null => {
    const misfit = state.misfit(field, stored);
    if (misfit !== null) return misfit;
    const byPlace = field.isPerPlace ? (stored as Record<string, unknown>) : null;
    const values = byPlace ? Object.values(byPlace) : [stored].flat();
    if (values.some((value) => typeof value === 'number' && limited(value) !== value))
      return `${quote(field.name)} cannot hold so large a number.`;
    const { name, zero } = state.places;
    const named = field.type === name ? values.filter((each) => state.places.read(each as string) !== zero) : [];
    const places = [...Object.keys(byPlace ?? {}), ...named, ...(Array.isArray(stored) ? values : [])] as string[];
    const stray = places.find((place) => !isOnBoard(place));
    return stray === undefined ? null : `${quote(field.name)} names ${quote(stray)}, which is not on the board.`;
  };

  const ownerMisfit = (owner: Seat | null): string | null => {
    const fields = [...state.fields.values()].filter(({ per }) => (per === 'seat') === (owner !== null));
    const whose = owner ?? 'the game';
    const stored = recall(memory, state.self.key, owner);
    if (stored === undefined && fields.length === 0) return null;
    if (fields.length === 0) return `The rule keeps nothing for ${whose}.`;
    if (!isPlainObject(stored)) return `It lacks the values for ${whose}.`;
    const stray = Object.keys(stored).find((name) => !fields.some((field) => field.name === name));
    if (stray !== undefined) return `The rule keeps no ${quote(stray)} for ${whose}.`;
    const misfits = fields.map((field) => {
      const value = getOwn(stored as Record<string, unknown>, field.name);
      return value === undefined ? `It lacks ${quote(field.name)} for ${whose}.` : valueMisfit(field, value);
    });
    return misfits.find((misfit) => misfit !== null) ?? null;
  };
  return [null, ...seats].map(ownerMisfit).find((misfit) => misfit !== null) ?? null;
}

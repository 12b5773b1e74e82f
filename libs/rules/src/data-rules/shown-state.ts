import type { Seat } from '../events';
import { getOwn, type Json } from '../json';
import type { Memory } from '../memory';
import type { ShownValue } from '../shown-value';
import { nameInWords } from '../words/names';
import type { Bounds } from './language/vocabulary';
import type { RuleState, StateField } from './state';

type Shown = Pick<ShownValue, 'value' | 'squares'>;

const marked = (names: readonly string[]): Shown => ({
  squares: Object.fromEntries(names.map((name) => [name, true])),
});

/** Null if it is false or empty text. One that marks squares is there with none too, so that its key keeps its place. */
function shownOf<C, B extends Bounds>({ places }: RuleState<C, B>, field: StateField, stored: Json): Shown | null {
  if (Array.isArray(stored)) return marked(stored as string[]);
  if (field.isPerPlace) {
    // Only the places that differ from the initial value are stored.
    const entries = Object.entries(stored as Record<string, boolean | number | string>);
    const squares = Object.fromEntries(entries.map(([name, each]) => [name, each === false ? 'no' : each]));
    return { squares };
  }
  if (field.type === places.name)
    return field.toValue(stored) === places.zero
      ? marked([])
      : { value: stored as string, ...marked([stored as string]) };
  return stored === false || stored === '' ? null : { value: stored as true | number | string };
}

/** What the players see of a rule's state. Values of the game go on the card of `holder`, if there is one. */
export function shownState<C, B extends Bounds>(
  state: RuleState<C, B>,
  memory: Memory,
  seats: readonly Seat[],
  holder: Seat | null = null,
): ShownValue[] {
  return [...state.fields.values()].flatMap((field) => {
    if (field.shown === false) return [];
    const label = field.label ?? nameInWords(field.name);
    return (field.per === 'seat' ? seats : [null]).flatMap((owner) => {
      const stored = getOwn((state.self.recall(memory, owner) ?? {}) as Record<string, Json>, field.name);
      const shown = stored === undefined ? null : shownOf(state, field, stored);
      return shown ? [{ label, seat: owner ?? holder, ...shown }] : [];
    });
  });
}

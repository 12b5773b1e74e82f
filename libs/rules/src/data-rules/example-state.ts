import type { Seat } from '../events';
import { isPlainObject, getOwn, type Json } from '../json';
import { memorize, type Memory } from '../memory';
import { quote, suggest } from '../problem';
import { mismatchAt } from './example-fields';
import type { Bounds } from './language/vocabulary';
import type { Mismatch, Path } from './parts';
import type { RuleReader } from './rule-reader';
import type { RuleState, StateField } from './state';

/** A value that an example gives or expects: for the game, for one seat or for one place. */
interface Entry {
  readonly field: StateField;
  /** The seat or the place, or '' for the game. */
  readonly of: string;
  readonly value: Json;
}

/** The `state` of an example's `from` or `then`. */
export interface ExampleState {
  applyTo(memory: Memory): Memory;
  mismatches(memory: Memory): Mismatch[];
}

export function readExampleState<C, B extends Bounds>(
  reader: RuleReader<C, B>,
  state: RuleState<C, B>,
  written: Readonly<Record<string, Json>> | undefined,
  path: Path,
  seats: readonly Seat[],
): ExampleState {
  const entries = Object.entries(written ?? {}).flatMap(([name, value]): Entry[] => {
    const field = state.fields.get(name);
    const fault = field
      ? valueFault(state, field, value, seats)
      : `The rule's \`state\` has no ${quote(name)}${suggest(name, [...state.fields.keys()])}`;
    if (fault !== null) reader.fault([...path, name], fault);
    if (!field || fault !== null) return [];
    return (field.per === 'game' ? [['', value] as const] : Object.entries(value as Record<string, Json>)).map(
      ([of, each]) => ({ field, of, value: each }),
    );
  });
  const byPlace = (memory: Memory, field: StateField): Record<string, Json> =>
    state.stored(memory, field, '') as Record<string, Json>;
  return {
    applyTo: (start) =>
      entries.reduce(
        (memory, { field, of, value }) =>
          memorize(
            memory,
            state.write(memory, field, of, field.isPerPlace ? { ...byPlace(memory, field), [of]: value } : value),
          ),
        start,
      ),
    mismatches: (memory) =>
      entries.flatMap(({ field, of, value }) => {
        const actual = field.isPerPlace
          ? (getOwn(byPlace(memory, field), of) ?? field.initial)
          : state.stored(memory, field, of);
        return mismatchAt(['state', field.name], `${quote(field.name)}${of && ` of ${of}`}`, actual, value);
      }),
  };
}

function valueFault<C, B extends Bounds>(
  state: RuleState<C, B>,
  field: StateField,
  value: Json,
  seats: readonly Seat[],
): string | null {
  if (field.per !== 'seat') return state.misfit(field, value);
  const bySeat = isPlainObject(value) ? Object.entries(value) : null;
  if (!bySeat?.every(([seat]) => seats.includes(seat)))
    return `${quote(field.name)} has a value for each seat. Write it like \`{ ${seats[0] ?? ''}: ${JSON.stringify(field.initial)} }\`.`;
  return bySeat.map(([, each]) => state.misfit(field, each)).find((fault) => fault !== null) ?? null;
}

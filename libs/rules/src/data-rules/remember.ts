import type { EventOf, Seat } from '../events';
import type { Json } from '../json';
import { quote, suggest } from '../problem';
import { listOf } from './language/types';
import type { Bounds } from './language/vocabulary';
import type { Path } from './parts';
import type { RuleReader } from './rule-reader';
import type { RuleState, StateField } from './state';
import { timesOver, workOf, type Work } from './work';

export interface WrittenRemember {
  readonly remember: string;
  readonly value: string;
  readonly for?: string | undefined;
}

export interface Remember<C, B> {
  run(context: C): EventOf<'ModuleStateSet'>[];
  work(bounds: B): Work[];
}

/** For copying, freezing and storing one value of the state. */
const STORING = 120;

/** Reads the effect that changes a rule's state. */
export function readRemember<C, B extends Bounds>(
  reader: RuleReader<C, B>,
  state: RuleState<C, B>,
  written: WrittenRemember,
  path: Path,
  has: readonly string[],
): Remember<C, B> {
  const field = state.fields.get(written.remember);
  const fault = field
    ? targetFault(field, written)
    : `The rule's \`state\` has no ${quote(written.remember)}${suggest(written.remember, [...state.fields.keys()])}`;
  if (!field || fault !== null) {
    reader.fault([...path, field && written.for !== undefined ? 'for' : 'remember'], fault ?? '');
    return { run: () => [], work: () => [] };
  }

  const { vocabulary } = reader;
  const value = reader.read(written.value, [...path, 'value'], field.isPerPlace ? [...has, 'it'] : has, field.type);
  const targetType = listOf(field.isPerPlace ? vocabulary.placeType : vocabulary.seatType);
  const targets =
    written.for === undefined ? null : reader.read<never[]>(written.for, [...path, 'for'], has, targetType);
  const forSeat = (context: C | null): EventOf<'ModuleStateSet'>[] => {
    if (context === null) return [];
    const { memory, seat } = vocabulary.turnIn(context);
    return [state.write(memory, field, seat, field.toStored(value.evaluate(context)))];
  };
  const forPlaces = (context: C, places: Iterable<never>): EventOf<'ModuleStateSet'>[] => {
    const { memory, seat } = vocabulary.turnIn(context);
    const values = { ...(state.stored(memory, field, seat) as Record<string, Json>) };
    for (const place of places) {
      const at = vocabulary.withPlace(context, place);
      if (at === null) continue;
      const [name, stored] = [state.places.write(place), field.toStored(value.evaluate(at))];
      if (stored === field.initial) Reflect.deleteProperty(values, name);
      else values[name] = stored;
    }
    return [state.write(memory, field, seat, values)];
  };

  return {
    run(context) {
      if (!targets) return forSeat(context);
      const each = new Set(targets.evaluate(context));
      return field.isPerPlace
        ? forPlaces(context, each)
        : [...each].flatMap((seat: Seat) => forSeat(vocabulary.withSeat(context, seat)));
    },
    work(bounds) {
      const [listed = 1] = targets?.cost(bounds).extent ?? [];
      const times = Math.min(listed, field.isPerPlace ? bounds.places : bounds.seats);
      const items = field.isPerPlace ? bounds.places : (value.cost(bounds).extent[0] ?? 0);
      const storing =
        STORING * (1 + state.fields.size + items / (field.isPerPlace ? 1 : 3)) * (field.isPerPlace ? 1 : times) +
        4 * listed;
      return [
        ...workOf(targets, bounds),
        ...timesOver(times, workOf(value, bounds)),
        { path, steps: storing, times: 1 },
      ];
    },
  };
}

function targetFault({ name, per, isPerPlace }: StateField, written: WrittenRemember): string | null {
  if (per === 'game' && written.for !== undefined)
    return `${quote(name)} is one value for the whole game, so it takes no \`for\`.`;
  return isPerPlace && written.for === undefined
    ? `${quote(name)} has a value for each ${per}. Say which with \`for\`.`
    : null;
}

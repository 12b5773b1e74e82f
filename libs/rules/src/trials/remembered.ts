import { capitalised } from '../capitalised';
import type { Seat } from '../events';
import { getOwn, isPlainObject, sameJson, type Json } from '../json';
import type { Memory } from '../memory';
import type { Act } from './trial-support';

/** One value that a module remembers. */
export interface Remembered {
  readonly rule: string;
  /** Null for the game as a whole. */
  readonly seat: Seat | null;
  readonly name: string;
  readonly text: string;
}

const fieldsOf = (value: Json | undefined): Readonly<Record<string, Json>> | null =>
  isPlainObject(value) ? (value as Readonly<Record<string, Json>>) : null;

function textOf(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(textOf).join(', ')}]`;
  const fields = fieldsOf(value);
  if (!fields) return typeof value === 'string' ? value : JSON.stringify(value);
  const entries = Object.entries(fields).map(([name, each]) => `${name}: ${textOf(each)}`);
  return `{${entries.join(', ')}}`;
}

type Entry = Omit<Remembered, 'text'> & { readonly value: Json };

/** A module in code may remember one bare value, which gets the name `state`. */
const entriesIn = (memory: Memory, keys: readonly string[]): Entry[] =>
  keys.flatMap((rule) =>
    Object.entries(getOwn(memory, rule) ?? {}).flatMap(([seat, all]) =>
      Object.entries(fieldsOf(all) ?? { state: all }).map(([name, value]) => ({
        rule,
        seat: seat || null,
        name,
        value,
      })),
    ),
  );

/** All that the modules with these keys remember. */
export const rememberedIn = (memory: Memory, keys: readonly string[]): Remembered[] =>
  entriesIn(memory, keys).map(({ value, ...entry }) => ({ ...entry, text: textOf(value) }));

/** For a value that is kept by place, only the places that changed. One that is absent has its first value. */
function changeText(was: Json, now: Json): { text: string; places: string[] } {
  const [before, after] = [fieldsOf(was), fieldsOf(now)];
  if (!before || !after) return { text: `${textOf(now)} (was ${textOf(was)})`, places: [] };
  const places = Object.keys({ ...before, ...after }).filter(
    (place) => !sameJson(getOwn(before, place) ?? null, getOwn(after, place) ?? null),
  );
  const texts = places.map((place) => `${textOf(getOwn(after, place) ?? 'as at first')} on ${place}`);
  return { text: texts.join(', '), places };
}

/** What the modules with these keys have come to remember. */
export function memoryActs(before: Memory, after: Memory, keys: readonly string[]): Act[] {
  const earlier = entriesIn(before, keys);
  return entriesIn(after, keys).flatMap(({ rule, seat, name, value }) => {
    const was = earlier.find((each) => each.rule === rule && each.seat === seat && each.name === name);
    if (was && sameJson(was.value, value)) return [];
    const { text, places } = was ? changeText(was.value, value) : { text: textOf(value), places: [] };
    return { rule, text: `remembers \`${name}\`${seat === null ? '' : ` of ${capitalised(seat)}`}: ${text}`, places };
  });
}

/** A rule's memory as the `state` of an example. */
export function stateAsWritten(memory: Memory, key: string): { state?: Record<string, Json> } {
  const state: Record<string, Json> = {};
  for (const { seat, name, value } of entriesIn(memory, [key]))
    state[name] = seat === null ? value : { ...fieldsOf(getOwn(state, name)), [seat]: value };
  return Object.keys(state).length > 0 ? { state } : {};
}

import { createHash } from 'node:crypto';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Each settled value, by itself and by what it was made from. */
const settledValues = new WeakMap<object, Json>();
/** The text of settled values that are large, such as an opening list, which is hashed for every new game. */
const texts = new WeakMap<object, string>();
const LARGE = 10_000;

/**
 * A frozen copy with sorted keys. Postgres gives keys back in an order of its own, so a module is only ever shown
 * settled values, and sees the same before and after a restart. Throws on anything that JSON would not give back.
 */
export function settled(value: unknown): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return (value as number) + 0;
  if (!Array.isArray(value) && !isPlainObject(value))
    throw new TypeError(
      `${Object.prototype.toString.call(value).slice(8, -1)} ${typeof value === 'number' ? `${value} ` : ''}cannot be stored as JSON.`,
    );
  let copy = settledValues.get(value);
  if (copy === undefined) {
    copy = Object.freeze(
      Array.isArray(value)
        ? Array.from(value, settled)
        : Object.fromEntries(sortedFields(value).map(([key, field]) => [key, settled(field)])),
    );
    settledValues.set(copy, copy);
  }
  return copy;
}

/** `settled` for a value that is never changed and is settled again and again, as a revision's parameters are. */
export function settledOnce(value: unknown): Json {
  const copy = settled(value);
  if (typeof value === 'object' && value !== null) settledValues.set(value, copy);
  return copy;
}

/** Whichever realm made it. */
export const isPlainObject = (value: unknown): value is object =>
  typeof value === 'object' &&
  value !== null &&
  Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;

const sortedFields = (value: object): [string, unknown][] =>
  Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));

/** JSON with sorted keys and no spaces, so that equal values read the same however they were stored. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const text =
    texts.get(value) ??
    (Array.isArray(value)
      ? `[${value.map((item) => canonicalJson(item ?? null)).join(',')}]`
      : `{${sortedFields(value)
          .map(([key, field]) => `${JSON.stringify(key)}:${canonicalJson(field)}`)
          .join(',')}}`);
  if (text.length > LARGE && settledValues.has(value)) texts.set(value, text);
  return text;
}

/** Whether two values would have the same canonical JSON. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null)
    return a === b || canonicalJson(a) === canonicalJson(b);
  if (Array.isArray(a) || Array.isArray(b)) {
    const areLists = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return areLists && a.every((item, index) => sameJson(item ?? null, b[index] ?? null));
  }
  const [these, those] = [a as Record<string, unknown>, b as Record<string, unknown>];
  let unmatched = 0;
  for (const key of Object.keys(those)) if (those[key] !== undefined) unmatched++;
  for (const key of Object.keys(these)) {
    if (these[key] === undefined) continue;
    if (!sameJson(these[key], own(those, key))) return false;
    unmatched--;
  }
  return unmatched === 0;
}

export const hashOf = (value: unknown): string => createHash('sha256').update(canonicalJson(value)).digest('hex');

/** A field of a record whose keys come from users, for whom `constructor` is a word like any other. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

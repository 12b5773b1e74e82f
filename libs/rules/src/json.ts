import { createHash } from 'node:crypto';

/** A value that can be stored. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Maps a value to its frozen copy, and each frozen copy to itself. */
const frozenCopies = new WeakMap<object, Json>();
/** Caches the text of large frozen values, such as an opening list, which is hashed for every new game. */
const texts = new WeakMap<object, string>();
const LARGE = 10_000;

/**
 * A frozen copy with sorted keys. Postgres reorders keys, so modules get only such copies, and see the same value
 * before and after a restart. Throws on anything that JSON cannot hold.
 */
export function frozenJson(value: unknown): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return (value as number) + 0;
  if (!Array.isArray(value) && !isPlainObject(value))
    throw new TypeError(
      `${Object.prototype.toString.call(value).slice(8, -1)} ${typeof value === 'number' ? `${value} ` : ''}cannot be stored as JSON.`,
    );
  let copy = frozenCopies.get(value);
  if (copy === undefined) {
    copy = Object.freeze(
      Array.isArray(value)
        ? Array.from(value, frozenJson)
        : Object.fromEntries(sortedFields(value).map(([key, field]) => [key, frozenJson(field)])),
    );
    frozenCopies.set(copy, copy);
  }
  return copy;
}

/** `frozenJson` with a cache, for a value that never changes and is used often, such as a revision's parameters. */
export function cachedFrozenJson(value: unknown): Json {
  const copy = frozenJson(value);
  if (typeof value === 'object' && value !== null) frozenCopies.set(value, copy);
  return copy;
}

/** Also accepts objects from another realm. */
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
  if (text.length > LARGE && frozenCopies.has(value)) texts.set(value, text);
  return text;
}

/** Whether two values would have the same canonical JSON. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null)
    return canonicalJson(a) === canonicalJson(b);
  if (Array.isArray(a) || Array.isArray(b)) {
    const areLists = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return areLists && a.every((item, index) => sameJson(item ?? null, b[index] ?? null));
  }
  const [these, those] = [a as Record<string, unknown>, b as Record<string, unknown>];
  let unmatched = 0;
  for (const key of Object.keys(those)) if (those[key] !== undefined) unmatched++;
  for (const key of Object.keys(these)) {
    if (these[key] === undefined) continue;
    if (!sameJson(these[key], getOwn(those, key))) return false;
    unmatched--;
  }
  return unmatched === 0;
}

/** The SHA-256 of a value's canonical JSON, in hex. */
export const hashOf = (value: unknown): string => createHash('sha256').update(canonicalJson(value)).digest('hex');

/** Reads only a record's own fields, since a key from a user may be `constructor`. */
export function getOwn<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

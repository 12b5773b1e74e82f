import { innerTypes, itemOf, type Type } from '../data-rules/language/types';
import type { NamedType } from '../data-rules/language/vocabulary';

/** At each depth. */
const MOST_ITEMS = 16;

function listed(items: readonly unknown[], write: (item: never) => string): string {
  const more = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more`] : [];
  return [...items.slice(0, MOST_ITEMS).map((item) => write(item as never)), ...more].join(', ');
}

/** A value as an expression would write it. */
export function valueText(value: unknown, type: Type, types: readonly NamedType[]): string {
  const [first = '', second = ''] = innerTypes(type);
  if (Array.isArray(value)) return `[${listed(value, (item) => valueText(item, first, types))}]`;
  if (value instanceof Map) {
    const entry = ([key, each]: [unknown, unknown]): string =>
      `${valueText(key, first, types)}: ${valueText(each, second, types)}`;
    return `{${listed([...value], entry)}}`;
  }
  const named = types.find(({ name }) => name === type);
  if (named) return named.write(value as never);
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** The places in a place, or in lists of them at any depth. Null for a value of any other type. */
export function placesIn(value: unknown, type: Type, places: NamedType): string[] | null {
  const item = itemOf(type);
  if (item === undefined && type !== places.name) return null;
  if (item === undefined) return value === places.zero ? [] : [places.write(value as never)];
  if (!item.includes(places.name) || item.includes('map<')) return null;
  return [...new Set((value as unknown[]).flatMap((each) => placesIn(each, item, places) ?? []))];
}

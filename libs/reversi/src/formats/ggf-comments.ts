import type { Property } from './property-lists';

// NBoard and ntest refuse a property that they do not know, so what GGF has none for is a comment: `CO[Variant: xot]`.

/** The value of the first such comment with this name. */
export function commentIn(properties: readonly Property[], name: string): string | undefined {
  const start = `${name.toLowerCase()}:`;
  const found = properties.find(({ key, value }) => key === 'CO' && value.toLowerCase().startsWith(start));
  return found?.value.slice(start.length).trim();
}

/** Those with no value are left out. */
export const makeComments = (values: Readonly<Record<string, string>>): string =>
  Object.entries(values)
    .map(([name, value]) => (value === '' ? '' : `CO[${name}: ${value}]`))
    .join('');

const ID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Accepts only the canonical spelling. Postgres reads others too, but ids are also compared as text. */
export function isId(value: unknown): value is string {
  return typeof value === 'string' && ID.test(value);
}

/** For a filter on a `uuid` column: text that is not an id becomes the nil UUID, which matches no row. */
export const idOrNil = (text: string): string => (isId(text) ? text : '00000000-0000-0000-0000-000000000000');

type Keys = Readonly<Record<string, unknown>>;

/** Undefined takes a key away. */
export const withKeys = (record: Keys, changes: Keys): Keys =>
  Object.fromEntries(Object.entries({ ...record, ...changes }).filter(([, value]) => value !== undefined));

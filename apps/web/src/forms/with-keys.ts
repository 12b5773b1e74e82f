type Keys = Readonly<Record<string, unknown>>;

/** An undefined value removes its key. */
export const withKeys = (record: Keys, changes: Keys): Keys =>
  Object.fromEntries(Object.entries({ ...record, ...changes }).filter(([, value]) => value !== undefined));

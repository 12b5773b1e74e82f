import { isObject } from './error';

export const isRecord = (value: unknown): value is Record<string, unknown> => isObject(value) && !Array.isArray(value);

const sorted = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same text for the same data, whatever the order of its keys. */
export const canonical = (value: unknown): string => JSON.stringify(value ?? null, sorted);

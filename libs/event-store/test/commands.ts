import type { Append } from '../src/append/append';

export const countTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** One command that stores `count` events. */
export function appendOf(stream: string, expectedVersion: number, count = 1, type = 'Noted'): Append {
  const events = countTo(count).map((n) => ({ type, schemaVersion: 1, data: { n: expectedVersion + n } }));
  return { stream, expectedVersion, command: { type: 'Note', actor: null }, events };
}

export function keyed(append: Append, key: string, request = 'the request'): Append {
  return { ...append, idempotency: { scope: 'caller', key, request } };
}

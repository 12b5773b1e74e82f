import { isRecord } from '@outflank/client';
import { idOf } from './definition';

export const isDataRule = (key: string): boolean => idOf(key) === 'rule';

/** A rule's keys at every depth, as one would read them: what it is, then each condition before what follows. */
const ORDER = [
  'name summary description state let allow bans prefer mayPass actions flips flipTo triggers endings score bonus',
  'ensures examples per after when on set to remember for value do result who seed from moves refused then message',
].flatMap((line) => line.split(' '));

const rank = (key: string): number => (ORDER.includes(key) ? ORDER.indexOf(key) : ORDER.indexOf('do'));

export function inReadingOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inReadingOrder);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).sort(([first], [second]) => rank(first) - rank(second));
  return Object.fromEntries(entries.map(([key, inner]) => [key, inReadingOrder(inner)]));
}

import type { Schemas } from './types';

type RuleValue = Schemas['RuleValueDto'];

/** A rule's value as it stands on a card: `Walls left: 1`, or `Swapped` for one that is true. Null if it has none. */
export function describeRuleValue({ label, value }: RuleValue): string | null {
  if (value === undefined) return null;
  return value === true ? label : `${label}: ${typeof value === 'number' ? value.toLocaleString('en') : value}`;
}

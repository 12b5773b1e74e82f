import { isRecord } from '@outflank/client';
import { dropped, isSame, rulesInForce, withRules, type Definition, type WrittenRules } from '../draft/definition';

export const VALUES = 'square-values';

export type Points = Readonly<Record<string, number>>;

/** What a disc counts on each square where that is not 1. */
export function pointsOf(rules: WrittenRules): Points {
  const rule = rules[VALUES];
  const written = Object.entries(isRecord(rule) && isRecord(rule.values) ? rule.values : {});
  return Object.fromEntries(
    written.flatMap(([square, value]) => (typeof value === 'number' ? [[square.toLowerCase(), value]] : [])),
  );
}

/** Writes the points if they have changed, and drops their module once every square counts 1. */
export function withPoints(definition: Definition, inherited: WrittenRules, points: Points): Definition {
  if (isSame(points, pointsOf(rulesInForce(definition, inherited)))) return definition;
  const values = Object.entries(points).filter(([, value]) => value !== 1);
  const parameters = values.length > 0 ? { values: Object.fromEntries(values) } : dropped(VALUES, inherited);
  return withRules(definition, { [VALUES]: isSame(parameters, inherited[VALUES]) ? undefined : parameters });
}

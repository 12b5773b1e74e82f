import type { Variant } from '@outflank/client';
import { isSame, rulesOf, withRules, type Definition } from './definition';
import { disagree, inheritedRules, sharedOptions, sourcesOf, type Parent } from './parents';

type Revision = Pick<Variant, 'definition' | 'resolved' | 'options'>;

/** A definition that gives an old revision's rules and options again, whatever its parents have become. */
export function restoredDefinition(
  { definition, resolved, options }: Revision,
  ...parents: (Revision & Parent)[]
): Definition {
  if (parents.length === 0) return definition;
  const [own, inherited] = [rulesOf(definition), inheritedRules(parents)];
  const changes: Record<string, unknown> = {};
  for (const key of Object.keys({ ...own, ...inherited, ...resolved.rules })) {
    const isInherited = isSame(inherited[key], resolved.rules[key]) && !disagree(sourcesOf(key, parents));
    if (own[key] === null && !(key in inherited)) changes[key] = undefined;
    else if (!(key in own) && !isInherited) changes[key] = resolved.rules[key] ?? null;
  }
  const restored = withRules(definition, changes);
  const keepsOptions = Object.keys(changes).length === 0 && isSame(sharedOptions(parents), options);
  return keepsOptions ? restored : { ...restored, options };
}

import type { Variant } from '@outflank/client';
import { isSame, rulesOf, withRules, type Definition } from './definition';

type Revision = Pick<Variant, 'definition' | 'resolved' | 'options'>;

/** A definition that gives an old revision's rules and options again, whatever its parent has become. */
export function restoredDefinition({ definition, resolved, options }: Revision, parent?: Revision): Definition {
  if (!parent) return definition;
  const [own, inherited] = [rulesOf(definition), parent.resolved.rules];
  const changes: Record<string, unknown> = {};
  for (const key of Object.keys({ ...own, ...inherited, ...resolved.rules })) {
    if (own[key] === null && !(key in inherited)) changes[key] = undefined;
    else if (!(key in own) && !isSame(inherited[key], resolved.rules[key])) changes[key] = resolved.rules[key] ?? null;
  }
  const restored = withRules(definition, changes);
  const keepsOptions = Object.keys(changes).length === 0 && isSame(parent.options, options);
  return keepsOptions ? restored : { ...restored, options };
}

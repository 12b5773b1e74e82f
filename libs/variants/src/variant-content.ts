import { parentsOf, sameJson, type Variant } from '@outflank/rules';

/** A revision's content, ignoring how it was written: the order of keys, `A1` for `a1`, a default written out. */
function contentOf({ definition, hash, optionVersions }: Variant): object {
  const { rules = {}, options, ...rest } = definition;
  const heading = { ...rest, extends: parentsOf(definition).sort() };
  return { heading, hash, optionVersions, ownRules: Object.keys(rules).sort(), ownOptions: options !== undefined };
}

export const sameContent = (a: Variant, b: Variant): boolean => sameJson(contentOf(a), contentOf(b));

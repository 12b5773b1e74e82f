import { changesBetween, type DefinitionChange, type ResolvedVariant } from '@outflank/client';
import { isSame, rulesOf, type Definition } from './definition';

type Written = ResolvedVariant & { readonly definition: Definition };

/** The changes that no edit spells out: a parent's, a module's new version, an option that closes. */
export function unwrittenChanges(from: Written, to: Written): DefinitionChange[] {
  const [before, after] = [rulesOf(from.definition), rulesOf(to.definition)];
  const editedRules = Object.keys({ ...before, ...after }).filter(
    (key) => key in before !== key in after || !isSame(before[key], after[key]),
  );
  const editedKeys = ['title', 'description', 'options'].filter(
    (key) => !isSame((from.definition as Definition)[key], (to.definition as Definition)[key]),
  );
  const edited = [...editedKeys, ...editedRules.map((key) => `rules.${key}`)];
  return changesBetween(from, to).filter(({ path }) => !edited.some((each) => `${path}.`.startsWith(`${each}.`)));
}

import { definitionSchema, MAX_PARENTS, parentsOf, parseInput, Refused, resolveVariant } from '@outflank/rules';
import type { Catalogue, Problem, Variant } from '@outflank/rules';
import type { Revision, VariantHistory } from './variant-history';
import type { Variants } from './variants';

/** Resolves a definition as a user sent it, on its parents' latest revisions. Refuses it as `invalid-variant`. */
export async function resolveDefinition(written: unknown, catalogue: Catalogue, variants: Variants): Promise<Variant> {
  const definition = parseInput(definitionSchema, written, 'invalid-definition', []);
  if (!definition.ok) throw invalidVariant(definition.problems);
  const variant = resolveVariant(catalogue, definition.value, await parentsFor(parentsOf(definition.value), variants));
  if (!variant.ok) throw invalidVariant(variant.problems);
  return variant.value;
}

export async function parentsFor(names: readonly string[], variants: Variants): Promise<Map<string, Revision>> {
  // A longer list is refused by the check, whatever it names.
  if (names.length > MAX_PARENTS) return new Map();
  const found: VariantHistory[] = [];
  for (const name of names) {
    const parent = await variants.find(name);
    // If there is none by that name, the error message needs the others to suggest the nearest.
    if (!parent) return latestOf(await variants.all());
    found.push(parent);
  }
  return latestOf(found);
}

const latestOf = (histories: readonly VariantHistory[]): Map<string, Revision> =>
  new Map(histories.map(({ latest }) => [latest.name, latest]));

export function invalidVariant(problems: readonly Problem[], warnings?: readonly Problem[]): Refused {
  const detail = problems.map(({ message }) => message).join(' ');
  return new Refused({ code: 'invalid-variant', detail, fields: { problems, warnings } });
}

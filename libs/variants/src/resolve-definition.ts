import { definitionSchema, parseInput, Refused, resolveVariant } from '@outflank/rules';
import type { Catalogue, Problem, Variant } from '@outflank/rules';
import type { Revision } from './variant-history';
import type { Variants } from './variants';

/** Resolves a definition as a user sent it, on the latest revision of its parent. Refuses it as `invalid-variant`. */
export async function resolveDefinition(written: unknown, catalogue: Catalogue, variants: Variants): Promise<Variant> {
  const definition = parseInput(definitionSchema, written, 'invalid-definition', []);
  if (!definition.ok) throw invalidVariant(definition.problems);
  const variant = resolveVariant(catalogue, definition.value, await parentsFor(definition.value.extends, variants));
  if (!variant.ok) throw invalidVariant(variant.problems);
  return variant.value;
}

export async function parentsFor(name: string | undefined, variants: Variants): Promise<Map<string, Revision>> {
  if (name === undefined) return new Map();
  const parent = await variants.find(name);
  // If there is none by that name, the error message needs the others to suggest the nearest.
  return new Map((parent ? [parent] : await variants.all()).map(({ latest }) => [latest.name, latest]));
}

export function invalidVariant(problems: readonly Problem[], warnings?: readonly Problem[]): Refused {
  const detail = problems.map(({ message }) => message).join(' ');
  return new Refused({ code: 'invalid-variant', detail, fields: { problems, warnings } });
}

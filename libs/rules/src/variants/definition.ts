import { z } from 'zod';

export const MAX_RULES = 64;
export const MAX_PARENTS = 16;

const variantName = z
  .string()
  .max(80)
  .regex(/^[a-z0-9][a-z0-9-]*$/, 'a name is made of a-z, 0-9 and hyphens, and does not start with a hyphen');

const parentName = z.string().max(80);

const parentList = z
  .array(parentName)
  .refine(({ length }) => length > 0, '`extends` is an empty list. Name a variant in it, such as `standard`.')
  .refine(({ length }) => length <= MAX_PARENTS, {
    error: `\`extends\` may name ${MAX_PARENTS} variants at most. Publish some of them together as one, and extend that.`,
  })
  .meta({ minItems: 1, maxItems: MAX_PARENTS, uniqueItems: true });

export const definitionSchema = z.strictObject({
  name: variantName.optional().describe('Made of a-z, 0-9 and hyphens.'),
  title: z.string().max(80).optional(),
  description: z.string().max(2000).optional(),
  extends: z
    .union([parentName, parentList], "it must be a variant's name, or a list of names")
    .optional()
    .describe('The variant whose game type, rules and options it starts from, or a list of variants to combine.'),
  gameType: z.string().optional().describe('For a variant that extends none.'),
  rules: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('Parameters by module id. Null drops an inherited module.'),
  options: z.array(z.string()).max(MAX_RULES).optional().describe('The modules that a player may set for one game.'),
});

/** A variant as an admin writes it. */
export type Definition = z.infer<typeof definitionSchema>;

/** The names in `extends`, of a definition that may not have been checked yet. */
export function parentsOf(definition: { readonly extends?: unknown } | null | undefined): string[] {
  return [definition?.extends].flat().filter((name) => typeof name === 'string');
}

import { z } from 'zod';

export const MAX_RULES = 64;

const variantName = z
  .string()
  .max(80)
  .regex(/^[a-z0-9][a-z0-9-]*$/, 'a name is made of a-z, 0-9 and hyphens, and does not start with a hyphen');

export const definitionSchema = z.strictObject({
  name: variantName.optional().describe('Made of a-z, 0-9 and hyphens.'),
  title: z.string().max(80).optional(),
  description: z.string().max(2000).optional(),
  extends: z.string().max(80).optional().describe('The variant whose game type, rules and options it starts from.'),
  gameType: z.string().optional().describe('For a variant that extends none.'),
  rules: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('Parameters by module id. Null drops an inherited module.'),
  options: z.array(z.string()).max(MAX_RULES).optional().describe('The modules that a player may set for one game.'),
});

/** A variant as an admin writes it. */
export type Definition = z.infer<typeof definitionSchema>;

import { definitionSchema, z, type EventDeclaration, type Variant } from '@outflank/rules';

export const VARIANT = 'variant';
export const variantStream = (name: string): string => `${VARIANT}/${name}`;

/** The data of VariantPublished. */
export interface Publication extends Variant {
  readonly name: string;
  readonly revision: number;
  /** Published by the server, from a game type's own list. */
  readonly builtIn: boolean;
  /** The YAML or JSON that it was published from, if any. */
  readonly source?: string | undefined;
}

const versions = z.record(z.string(), z.int());
const named = {
  name: z.string().describe('Of the variant.'),
  revision: z.int().min(1).describe('Its latest at the time.'),
};

const publication = z.object({
  ...named,
  builtIn: z.boolean().describe('Whether the server published it, and not an admin.'),
  definition: definitionSchema.describe('As it was written.'),
  source: z.string().optional().describe('The text that it was published from, with its comments, if there was one.'),
  resolved: z
    .object({ gameType: z.string(), versions, rules: z.record(z.string(), z.unknown()) })
    .describe('With parents flattened, defaults filled in and versions pinned.'),
  hash: z.string().describe('SHA-256 of `resolved` as canonical JSON.'),
  options: z.array(z.string()).describe('The modules that a player may set for one game.'),
  optionVersions: versions.describe('The version of each of those modules.'),
}) satisfies z.ZodType<Publication>;

export const variantEvents = {
  VariantPublished: {
    summary: 'A variant has a new revision, which never changes.',
    schemaVersion: 1,
    data: publication,
  },
  VariantRetired: { summary: 'A variant takes no new games.', schemaVersion: 1, data: z.object(named) },
  VariantRestored: { summary: 'A retired variant takes new games again.', schemaVersion: 1, data: z.object(named) },
} satisfies Record<string, EventDeclaration>;

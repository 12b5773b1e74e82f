import type { Catalogue } from '@outflank/rules';
import { missingModules, type PinnedModule } from './missing-modules';
import type { Revision, VariantHistory } from './variant-history';

/** Enough to choose a variant. The rules are left out, since an opening list can make them large. */
export interface VariantSummary extends Omit<Revision, 'definition' | 'resolved' | 'optionVersions'> {
  readonly title: string | null;
  readonly description: string | null;
  readonly gameType: string;
  readonly retired: boolean;
  /** Neither retired nor missing a module. */
  readonly playable: boolean;
  /** What its rules need, and this node has not loaded. */
  readonly missing: readonly PinnedModule[];
  /** The same for its options. It can be played without them. */
  readonly missingOptions: readonly PinnedModule[];
}

export interface VariantView extends VariantSummary, Revision {
  /** Whether it was published from a text, whether or not the reader may have that. */
  readonly hasSource: boolean;
  readonly source?: string | undefined;
}

export function summarizeVariant(published: Revision, retired: boolean, catalogue: Catalogue): VariantSummary {
  const { name, revision, definition, resolved, hash, options, builtIn, publishedAt, changedAt, publishedBy } =
    published;
  const { title = null, description = null } = definition;
  const { gameType } = resolved;
  const missing = missingModules(catalogue, resolved);
  const versions = { [gameType]: resolved.versions[gameType] ?? 1, ...published.optionVersions };
  const missingOptions = missingModules(catalogue, { gameType, versions }).filter(({ id }) => id !== gameType);
  const status = { retired, playable: !retired && missing.length === 0, missing, missingOptions };
  const publication = { publishedAt, changedAt, publishedBy };
  return { name, revision, title, description, gameType, hash, options, builtIn, ...status, ...publication };
}

export function viewVariant(
  published: Revision,
  { retired, sources }: VariantHistory,
  catalogue: Catalogue,
  withSource = false,
): VariantView {
  const source = sources[published.revision - 1];
  const text = { hasSource: source !== undefined, ...(withSource && source !== undefined && { source }) };
  return { ...summarizeVariant(published, retired, catalogue), ...published, ...text };
}

import type { Revision } from './variant-history';

/** Enough to choose a variant. The rules are left out, since an opening list can make them large. */
export interface VariantSummary extends Omit<Revision, 'definition' | 'resolved' | 'optionVersions'> {
  readonly title: string | null;
  readonly description: string | null;
  readonly gameType: string;
  readonly retired: boolean;
}

export type VariantView = VariantSummary & Revision;

export function summarizeVariant(published: Revision, retired: boolean): VariantSummary {
  const { name, revision, definition, resolved, hash, options, builtIn, publishedAt, publishedBy } = published;
  const { title = null, description = null } = definition;
  const { gameType } = resolved;
  return { name, revision, title, description, gameType, hash, options, builtIn, retired, publishedAt, publishedBy };
}

export function viewVariant(published: Revision, retired: boolean): VariantView {
  return { ...summarizeVariant(published, retired), ...published };
}

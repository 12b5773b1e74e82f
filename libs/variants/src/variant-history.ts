import type { StoredEvent } from '@outflank/event-store';
import type { Publication } from './variant-events';

export interface Revision extends Publication {
  readonly publishedAt: string;
  /** A key's id, or null for the server. */
  readonly publishedBy: string | null;
}

/** A variant as its events leave it. */
export interface VariantHistory {
  /** Of the stream. Retiring and restoring count too, so it is not the number of revisions. */
  readonly version: number;
  readonly retired: boolean;
  readonly latest: Revision;
  /** Oldest first. */
  readonly revisions: readonly Revision[];
}

export function foldVariant(before: VariantHistory | null, events: readonly StoredEvent[]): VariantHistory {
  const revisions = [...(before?.revisions ?? [])];
  let retired = before?.retired ?? false;
  for (const { type, data, at, command } of events) {
    if (type === 'VariantPublished') {
      revisions.push({ ...(data as unknown as Publication), publishedAt: at, publishedBy: command.actor });
    } else if (type === 'VariantRetired' || type === 'VariantRestored') {
      retired = type === 'VariantRetired';
    }
  }
  const latest = revisions.at(-1);
  if (!latest) throw new Error('A variant begins with VariantPublished.');
  return { version: events.at(-1)?.version ?? before?.version ?? 0, retired, latest, revisions };
}

import type { StoredEvent } from '@outflank/event-store';
import { sameContent } from './variant-content';
import type { Publication } from './variant-events';

export interface Revision extends Omit<Publication, 'source'> {
  readonly publishedAt: string;
  /** When more than the text last changed: `publishedAt`, unless this revision has only other comments or layout. */
  readonly changedAt: string;
  /** A key's id, or null for the server. */
  readonly publishedBy: string | null;
}

/** An entry in a variant's history. */
export interface VariantChange {
  readonly action: 'published' | 'retired' | 'restored';
  /** The latest revision when the entry was made. */
  readonly revision: number;
  /** A key's id, or null for the server. */
  readonly actor: string | null;
  readonly at: string;
}

const ACTIONS = new Map<string, VariantChange['action']>([
  ['VariantPublished', 'published'],
  ['VariantRetired', 'retired'],
  ['VariantRestored', 'restored'],
]);

/** A variant's state, folded from its events. */
export interface VariantHistory {
  /** Of the stream. Retiring and restoring count too, so it is not the number of revisions. */
  readonly version: number;
  readonly retired: boolean;
  readonly latest: Revision;
  /** Oldest first. */
  readonly revisions: readonly Revision[];
  /** The text of each revision. It holds an admin's notes, so it is kept apart from what anyone may be sent. */
  readonly sources: readonly (string | undefined)[];
  readonly changes: readonly VariantChange[];
}

export function foldVariant(before: VariantHistory | null, events: readonly StoredEvent[]): VariantHistory {
  const revisions = [...(before?.revisions ?? [])];
  const sources = [...(before?.sources ?? [])];
  const changes = [...(before?.changes ?? [])];
  let retired = before?.retired ?? false;
  for (const { type, data, at, command } of events) {
    const action = ACTIONS.get(type);
    if (action === undefined) continue;
    if (action === 'published') {
      const { source, ...published } = data as unknown as Publication;
      const previous = revisions.at(-1);
      const changedAt = previous && source !== undefined && sameContent(previous, published) ? previous.changedAt : at;
      revisions.push({ ...published, publishedAt: at, changedAt, publishedBy: command.actor });
      sources.push(source);
    } else {
      retired = action === 'retired';
    }
    changes.push({ action, revision: revisions.length, actor: command.actor, at });
  }
  const latest = revisions.at(-1);
  if (!latest) throw new Error('A variant begins with VariantPublished.');
  return { version: events.at(-1)?.version ?? before?.version ?? 0, retired, latest, revisions, sources, changes };
}

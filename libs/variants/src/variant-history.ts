import type { StoredEvent } from '@outflank/event-store';
import type { Publication } from './variant-events';

export interface Revision extends Publication {
  readonly publishedAt: string;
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
  readonly changes: readonly VariantChange[];
}

export function foldVariant(before: VariantHistory | null, events: readonly StoredEvent[]): VariantHistory {
  const revisions = [...(before?.revisions ?? [])];
  const changes = [...(before?.changes ?? [])];
  let retired = before?.retired ?? false;
  for (const { type, data, at, command } of events) {
    const action = ACTIONS.get(type);
    if (action === undefined) continue;
    if (action === 'published') {
      revisions.push({ ...(data as unknown as Publication), publishedAt: at, publishedBy: command.actor });
    } else {
      retired = action === 'retired';
    }
    changes.push({ action, revision: revisions.length, actor: command.actor, at });
  }
  const latest = revisions.at(-1);
  if (!latest) throw new Error('A variant begins with VariantPublished.');
  return { version: events.at(-1)?.version ?? before?.version ?? 0, retired, latest, revisions, changes };
}

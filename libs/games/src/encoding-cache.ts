import type { StoredEvent } from '@outflank/event-store';
import type { Game, StateContext } from '@outflank/rules';
import { LRUCache } from 'lru-cache';

export interface Encoding<Encoded> {
  readonly encoded: Encoded;
  readonly game?: Game;
  /** Where the encoding holds names. */
  readonly context?: StateContext;
}

const CACHE_BYTES = 16 * 2 ** 20;
/** An estimate for the event and the game that an entry keeps in memory. */
const ENTRY_BYTES = 2048;
const FEW_FOLLOWERS = 4;
const RECENT_ENTRIES = 32;

/** Commands in one form, by the object of their first event. Followers share it, and a restored log has another. */
export class EncodingCache<Encoded> {
  /** Followers are woken together, and so ask while the first of them still waits for the names. */
  readonly pending = new Map<StoredEvent, Encoding<Promise<Encoded>>>();
  private readonly watched: LRUCache<StoredEvent, Encoding<Encoded>>;
  /** For games that only their players follow. Keeping those for longer would only make work for the collector. */
  private readonly recent = new LRUCache<StoredEvent, Encoding<Encoded>>({ max: RECENT_ENTRIES });

  constructor(lengthOf: (encoded: Encoded) => number) {
    this.watched = new LRUCache({
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ encoded }) => ENTRY_BYTES + lengthOf(encoded),
    });
  }

  get(first: StoredEvent): Encoding<Encoded> | undefined {
    return this.watched.get(first) ?? this.recent.get(first);
  }

  set(first: StoredEvent, encoding: Encoding<Encoded>, followers: number): void {
    const isWatched = followers > FEW_FOLLOWERS || this.watched.has(first);
    (isWatched ? this.watched : this.recent).set(first, encoding);
  }
}

import type { Database } from '@outflank/database';
import { LRUCache } from 'lru-cache';
import type { EventStore } from '../event-store';
import type { StoredEvent } from '../events';

/** A stream's state, and the last event that went into it. */
export interface FoldedStream<State> extends Pick<StoredEvent, 'stream' | 'version' | 'sequence' | 'at'> {
  readonly state: State;
  /** How many connections had been lost when it was read. */
  readonly resets: number;
  /** Set once this node has appended on top of it. */
  wasCurrent: boolean;
}

export interface StreamFolder<State> {
  /** `state` is null at the start of a stream, and must not be changed. */
  fold(state: State | null, events: readonly StoredEvent[]): State;
  /** Roughly, in bytes. */
  sizeOf(state: State): number;
  readonly maxBytes: number;
}

/** Recently used streams, folded. It is emptied when a connection is lost: the database may return with another log. */
export class StreamCache<State> {
  private readonly entries: LRUCache<string, FoldedStream<State>>;
  private resets = 0;

  constructor(
    private readonly store: EventStore,
    database: Database,
    private readonly folding: StreamFolder<State>,
  ) {
    this.entries = new LRUCache({ maxSize: folding.maxBytes, sizeCalculation: ({ state }) => folding.sizeOf(state) });
    database.onReset(() => {
      this.resets++;
      this.entries.clear();
    });
  }

  /**
   * The cached state, with no query. Another node may have appended since. `held` is the stream from its start, as far
   * as the node has read it for followers.
   */
  lastKnown(stream: string, held: readonly StoredEvent[] = []): FoldedStream<State> | undefined {
    const known = this.entries.get(stream);
    if (!known || held.length <= known.version) return known;
    const same = held[known.version - 1];
    if (same?.sequence !== known.sequence || same.at !== known.at) return known;
    return this.extend(known, held.slice(known.version), known.resets) ?? known;
  }

  /** The stream as the log has it now, or null if it has no events. */
  async read(stream: string): Promise<FoldedStream<State> | null> {
    const { resets } = this;
    const known = this.entries.get(stream);
    if (!known) return this.extend(null, await this.store.readStream(stream), resets);

    // Behind a pooler, a restore can pass with no lost connection, so the last known event must still be there.
    const later = await this.store.readSince(known);
    if (later) return this.extend(known, later, resets);
    this.entries.delete(stream);
    return this.read(stream);
  }

  /** Caches the state after this node's own append on top of `before`. */
  appended(before: FoldedStream<State> | null, events: readonly StoredEvent[], state: State): FoldedStream<State> {
    const last = events.at(-1);
    if (!last) throw new Error('An append stores at least one event.');
    if (before) before.wasCurrent = true;
    return this.keep(state, last, before?.resets ?? this.resets);
  }

  private extend(known: FoldedStream<State> | null, events: StoredEvent[], resets: number): FoldedStream<State> | null {
    const last = events.at(-1);
    return last ? this.keep(this.folding.fold(known?.state ?? null, events), last, resets) : known;
  }

  private keep(state: State, { stream, version, sequence, at }: StoredEvent, resets: number): FoldedStream<State> {
    const folded = { state, stream, version, sequence, at, resets, wasCurrent: false };
    const isNewer = version > (this.entries.peek(stream)?.version ?? 0);
    if (isNewer && resets === this.resets) this.entries.set(stream, folded);
    return folded;
  }
}

import { LRUCache } from 'lru-cache';
import type { ChangedKeys } from './identity-changes';

/** Enough for 20,000 active players, with a second device or game each. */
const MAX_ENTRIES = 50_000;

interface Entry<Value> {
  readonly lookup: Promise<Value | undefined>;
  value: Value | undefined;
}

/**
 * Keeps lookups until they are invalidated; a failure or `undefined` is not kept. An entry is made when its lookup
 * starts, so a slow query cannot restore one that was invalidated meanwhile.
 */
export class LookupCache<Value> {
  private readonly entries = new LRUCache<string, Entry<Value>>({ max: MAX_ENTRIES });
  private readonly listeners = new Set<(keys: ChangedKeys) => void>();

  constructor(
    private readonly load: (key: string) => Promise<Value | undefined>,
    /** While this is false, every lookup is loaded. */
    private readonly isCurrent: () => boolean,
  ) {}

  get(key: string): Promise<Value | undefined> {
    return this.isCurrent() ? (this.entries.get(key) ?? this.store(key)).lookup : this.load(key);
  }

  /** Undefined unless the value is at hand. */
  cached(key: string): Value | undefined {
    return this.isCurrent() ? this.entries.get(key)?.value : undefined;
  }

  /** Undefined unless every value is at hand. */
  allCached(keys: readonly string[]): Map<string, Value> | undefined {
    if (!this.isCurrent()) return undefined;
    const values = new Map<string, Value>();
    for (const key of keys) {
      const value = this.entries.get(key)?.value;
      if (value === undefined) return undefined;
      values.set(key, value);
    }
    return values;
  }

  /** For a value that nobody else can have changed yet. */
  set(key: string, value: Value): void {
    this.entries.set(key, { lookup: Promise.resolve(value), value });
  }

  /** Named entries are loaded again at once, so that their next reader need not wait. */
  invalidate(keys: ChangedKeys): void {
    if (keys.length === 0) return;
    if (keys === 'all') this.entries.clear();
    else for (const key of keys) if (this.entries.has(key)) this.store(key);
    for (const listener of this.listeners) listener(keys);
  }

  /** Returns an unsubscribe. */
  onInvalidate(listener: (keys: ChangedKeys) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private store(key: string): Entry<Value> {
    const entry: Entry<Value> = { lookup: this.load(key), value: undefined };
    const drop = () => {
      if (this.entries.peek(key) === entry) this.entries.delete(key);
    };
    this.entries.set(key, entry);
    entry.lookup.then((value) => {
      entry.value = value;
      if (value === undefined) drop();
    }, drop);
    return entry;
  }
}

import { LRUCache } from 'lru-cache';

/** Other nodes must notice a revoked token within 5 s. */
const LOOKUP_TTL_MS = 3000;
const MAX_ENTRIES = 50_000;

/**
 * Caches lookups briefly; a failure or `undefined` is not kept. It holds promises, so an entry's age counts from the
 * request, and a slow query cannot restore an entry that was deleted meanwhile.
 */
export class LookupCache<Value> {
  private readonly entries = new LRUCache<string, Promise<Value | undefined>>({ max: MAX_ENTRIES, ttl: LOOKUP_TTL_MS });

  get(key: string, load: (key: string) => Promise<Value | undefined>): Promise<Value | undefined> {
    return this.entries.get(key) ?? this.store(key, load(key));
  }

  invalidate(key: string): void {
    this.entries.delete(key);
  }

  clear(): void {
    this.entries.clear();
  }

  private store(key: string, lookup: Promise<Value | undefined>): Promise<Value | undefined> {
    const drop = () => {
      if (this.entries.peek(key) === lookup) this.entries.delete(key);
    };
    this.entries.set(key, lookup);
    lookup.then((value) => {
      if (value === undefined) drop();
    }, drop);
    return lookup;
  }
}

import { LRUCache } from 'lru-cache';

/** Other nodes must notice a revoked token within 5 s. */
export const LOOKUP_TTL_MS = 3000;
const MAX_ENTRIES = 50_000;

/**
 * Remembers lookups for a moment; a failure or `undefined` is not kept. It holds promises, so that an entry ages
 * from when it was asked for, and a slow answer cannot bring back what was forgotten meanwhile.
 */
export class RecentLookups<Value> {
  private readonly entries = new LRUCache<string, Promise<Value | undefined>>({ max: MAX_ENTRIES, ttl: LOOKUP_TTL_MS });

  get(key: string, load: () => Promise<Value | undefined>): Promise<Value | undefined> {
    return this.entries.get(key) ?? this.remember(key, load());
  }

  /** Loads all the missing keys in one call. */
  async getMany(
    keys: readonly string[],
    load: (missing: string[]) => Promise<Map<string, Value>>,
  ): Promise<Map<string, Value>> {
    const known = keys.map((key) => this.entries.get(key));
    let loading: Promise<Map<string, Value>> | undefined;
    const fetch = async (key: string) => (await (loading ??= load(keys.filter((_, i) => !known[i])))).get(key);
    const values = await Promise.all(keys.map((key, i) => known[i] ?? this.remember(key, fetch(key))));

    const found = new Map<string, Value>();
    keys.forEach((key, i) => {
      const value = values[i];
      if (value !== undefined) found.set(key, value);
    });
    return found;
  }

  forget(key: string): void {
    this.entries.delete(key);
  }

  clear(): void {
    this.entries.clear();
  }

  private remember(key: string, lookup: Promise<Value | undefined>): Promise<Value | undefined> {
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

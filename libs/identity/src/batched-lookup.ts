import type { Database } from '@outflank/database';
import DataLoader from 'dataloader';

const MAX_KEYS = 1000;

/**
 * Batches the lookups made in one turn of the event loop into one query. `sql` takes the keys as `$1`, and returns the
 * columns `key` and `value`. Validate keys first: one that Postgres cannot parse fails the whole batch.
 */
export function batchedLookup<Value>(database: Database, sql: string): (key: string) => Promise<Value | undefined> {
  const loader = new DataLoader<string, Value | undefined>(
    async (keys) => {
      const { rows } = await database.pool.query<{ key: string; value: Value }>(sql, [keys]);
      const found = new Map(rows.map(({ key, value }) => [key, value]));
      return keys.map((key) => found.get(key));
    },
    { cache: false, maxBatchSize: MAX_KEYS, batchScheduleFn: setImmediate },
  );
  return (key) => loader.load(key);
}

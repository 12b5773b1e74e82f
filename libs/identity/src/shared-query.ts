import type { Database } from '@outflank/database';
import DataLoader from 'dataloader';

const MOST_KEYS = 1000;

/**
 * Looks up one key, in a query that it shares with all who ask in the same turn of the event loop. `sql` takes their
 * keys as `$1`, and answers with the columns `key` and `value`. One key that Postgres cannot read would fail them all.
 */
export function sharedQuery<Value>(database: Database, sql: string): (key: string) => Promise<Value | undefined> {
  const loader = new DataLoader<string, Value | undefined>(
    async (keys) => {
      const { rows } = await database.pool.query<{ key: string; value: Value }>(sql, [keys]);
      const found = new Map(rows.map(({ key, value }) => [key, value]));
      return keys.map((key) => found.get(key));
    },
    { cache: false, maxBatchSize: MOST_KEYS, batchScheduleFn: setImmediate },
  );
  return (key) => loader.load(key);
}

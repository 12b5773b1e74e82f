import type { OnApplicationShutdown } from '@nestjs/common';
import { PostgresClient } from '@outflank/database';
import { Pool, type QueryResultRow } from 'pg';
import { ANALYTICS } from './projection/analytics-projection';

const QUERY_TIMEOUT_MS = 30_000;

/** SQL for the projection's checkpoint. Used in the statement that reads the tables, it shares their snapshot. */
export const AS_OF = `(SELECT coalesce(max(sequence), 0) FROM projection_checkpoints WHERE name = '${ANALYTICS}')`;

/** A separate pool for analytics, so that its queries cannot use up the connections that games need. */
export class AnalyticsPool implements OnApplicationShutdown {
  readonly pool: Pool;

  /** `url` is a replica's, or else the primary's. */
  constructor(readonly url: string) {
    this.pool = new Pool({
      Client: PostgresClient,
      connectionString: url,
      max: 6,
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      fallback_application_name: 'outflank analytics',
    });
    // An idle connection that is lost is replaced when the next one is needed.
    this.pool.on('error', () => undefined);
  }

  /** For a statement that gives exactly one row. */
  async queryOne<Row extends QueryResultRow>(text: string, values: unknown[] = []): Promise<Row> {
    const query = { text, values, query_timeout: QUERY_TIMEOUT_MS };
    const [row] = (await this.pool.query<Row>(query)).rows;
    if (!row) throw new Error('A statement of one row gave none.');
    return row;
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.end();
  }
}

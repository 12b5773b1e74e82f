import { randomUUID } from 'node:crypto';
import type { Database } from '@outflank/database';
import { MAX_STALL_MS, type Span } from './spans';

const TIMEOUT = { query_timeout: 15_000 };
const inMs = (time: string): string => `floor(extract(epoch FROM ${time}) * 1000)::float8`;
const STALLED = `now() - $1 * interval '1 ms'`;

// It waits wherever an append would: for the log's lock here, and for the commit below.
const AWAIT_LOG = 'SELECT FROM event_log_lock FOR SHARE';

const REPORT = `
  WITH extended AS (
    UPDATE uptime SET until = now(), backend = CASE WHEN $4 THEN pg_backend_pid() END
    WHERE node = $2 AND until >= ${STALLED} RETURNING since, until
  ), begun AS (
    INSERT INTO uptime SELECT $2, now(), now(), $3, CASE WHEN $4 THEN pg_backend_pid() END
    WHERE NOT EXISTS (SELECT FROM extended) RETURNING since, until
  )
  SELECT ${inMs('since')} AS since, ${inMs('until')} AS until FROM (TABLE extended UNION ALL TABLE begun) own`;

// A dead node's connection closes, and a stalled one's does not. Behind a pooler, both look stalled.
const SPANS = `
  SELECT node, plugins, ${inMs('since')} AS since, ${inMs('until')} AS until, CASE
    WHEN backend IS NULL THEN 'gone'
    WHEN until >= ${STALLED} THEN 'running'
    WHEN backend IN (SELECT pid FROM pg_stat_activity) THEN 'stalled'
    ELSE 'gone' END AS state
  FROM uptime WHERE until >= to_timestamp(($2::float8 - ${MAX_STALL_MS}) / 1000) ORDER BY since`;

/** Reads and writes the spans in which each node could take moves. */
export class UptimeTable {
  private readonly node = randomUUID();

  constructor(
    private readonly database: Database,
    private readonly plugins: readonly string[],
    private readonly stallMs: number,
  ) {}

  /** Extends this node's span, or begins another after a stall. */
  async report(isRunning: boolean): Promise<Pick<Span, 'since' | 'until'>> {
    const { pool } = this.database;
    await pool.query({ text: AWAIT_LOG, ...TIMEOUT });
    const values = [this.stallMs, this.node, this.plugins, isRunning];
    const [own] = (await pool.query<Span>({ text: REPORT, values, ...TIMEOUT })).rows;
    if (!own) throw new Error("The database did not store this node's uptime.");
    return own;
  }

  /** The spans that bear on the time from this moment on, in order of their start. */
  async spansSince(moment: number): Promise<Span[]> {
    return (await this.database.pool.query<Span>({ text: SPANS, values: [this.stallMs, moment], ...TIMEOUT })).rows;
  }
}

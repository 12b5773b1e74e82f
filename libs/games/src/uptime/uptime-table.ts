import { randomUUID } from 'node:crypto';
import type { Database } from '@outflank/database';
import type { BlockWatch } from './block-watch';
import { MAX_STALL_MS, stallingSinceAfter, type Period, type Span } from './spans';

type OwnSpan = Pick<Span, keyof Period | 'stallingSince'>;

const TIMEOUT = { query_timeout: 15_000 };
const inMs = (time: string): string => `floor(extract(epoch FROM ${time}) * 1000)::float8`;
const ago = (ms: string): string => `now() - ${ms} * interval '1 ms'`;
const TIMES = `${inMs('since')} AS since, ${inMs('until')} AS until, ${inMs('stalling_since')} AS "stallingSince"`;

// A report waits wherever an append would: for the log's lock here, and then for its own commit.
const AWAIT_LOG = 'SELECT FROM event_log_lock FOR SHARE';

const REPORT = `
  WITH report AS (
    SELECT CASE WHEN $4 THEN pg_backend_pid() END AS backend,
      CASE WHEN $6::float8 IS NOT NULL THEN tstzrange(${ago('$6')}, ${ago('$7')}) END AS block
  ), extended AS (
    UPDATE uptime SET until = now(), backend = report.backend, last_block = report.block FROM report
    WHERE node = $2 AND until >= ${ago('$1')} RETURNING uptime.*
  ), begun AS (
    INSERT INTO uptime SELECT $2, now(), now(), $3, backend, to_timestamp($5::float8 / 1000), block FROM report
    WHERE NOT EXISTS (SELECT FROM extended) RETURNING *
  )
  SELECT ${TIMES} FROM (TABLE extended UNION ALL TABLE begun) own`;

// A dead node's connection closes, and a stalled one's does not. Behind a pooler, both look stalled.
const SPANS = `
  SELECT node, plugins, ${TIMES},
    CASE WHEN backend IS NULL THEN 'gone'
      WHEN until >= ${ago('$1')} THEN 'running'
      WHEN backend IN (SELECT pid FROM pg_stat_activity) THEN 'stalled'
      ELSE 'gone' END AS state,
    CASE WHEN last_block IS NOT NULL
      THEN json_build_object('since', ${inMs('lower(last_block)')}, 'until', ${inMs('upper(last_block)')}) END AS "lastBlock"
  FROM uptime WHERE until >= to_timestamp(($2::float8 - ${MAX_STALL_MS}) / 1000) ORDER BY uptime.since`;

/** Reads and writes the spans in which each node could take moves. */
export class UptimeTable {
  private readonly node = randomUUID();
  private own: OwnSpan | undefined;

  constructor(
    private readonly database: Database,
    private readonly plugins: readonly string[],
    private readonly stallMs: number,
    private readonly blocks: BlockWatch,
  ) {}

  /** Extends this node's span, or begins another after a stall. */
  async report(isRunning: boolean): Promise<Period> {
    const { pool } = this.database;
    await pool.query({ text: AWAIT_LOG, ...TIMEOUT });
    const { last } = this.blocks;
    const blockAges = [last?.since, last?.until].map((moment) => moment && performance.now() - moment);
    const values = [
      this.stallMs,
      this.node,
      this.plugins,
      isRunning,
      this.own && stallingSinceAfter(this.own),
      ...blockAges,
    ];
    [this.own] = (await pool.query<OwnSpan>({ text: REPORT, values, ...TIMEOUT })).rows;
    if (!this.own) throw new Error("The database did not store this node's uptime.");
    return this.own;
  }

  /** The spans that bear on the time from this moment on, in order of their start. */
  async spansSince(moment: number): Promise<Span[]> {
    return (await this.database.pool.query<Span>({ text: SPANS, values: [this.stallMs, moment], ...TIMEOUT })).rows;
  }

  /** A clock starts with a year at most. */
  async deleteOld(): Promise<void> {
    await this.database.pool.query(`DELETE FROM uptime WHERE until < now() - interval '2 years'`);
  }
}

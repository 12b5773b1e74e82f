export interface SqlLimits {
  /** For a query, and for any transaction of the analyst role. */
  readonly timeoutMs: number;
  readonly maxRows: number;
  /** Of one answer, as Postgres sends it. */
  readonly maxBytes: number;
  /** The queries that one node runs at once. */
  readonly maxConcurrent: number;
  /** How many more may wait for a turn, and for how long. */
  readonly maxWaiting: number;
  readonly waitMs: number;
}

export const SQL_LIMITS: SqlLimits = {
  timeoutMs: 10_000,
  maxRows: 10_000,
  maxBytes: 8_000_000,
  maxConcurrent: 3,
  maxWaiting: 32,
  waitMs: 10_000,
};

/** Time for Postgres's own timeout to act first, which keeps the session and gives a clearer message. */
export const GRACE_MS = 250;

export interface SqlLimits {
  /** For a query, and for any transaction of the analyst role. */
  readonly timeoutMs: number;
  readonly maxRows: number;
  /** Of one answer, as Postgres sends it. */
  readonly maxBytes: number;
  /** The queries that one node runs at once, and likewise the downloads. */
  readonly maxConcurrent: number;
  /** How many of them one key may have. It is less, so that a turn is left for another key. */
  readonly maxPerKey: number;
  /** How many more of one key's may wait for a turn, and for how long. */
  readonly maxWaiting: number;
  readonly waitMs: number;
  readonly downloadRows: number;
  /** Encoding an array or escaping text can take a hundred times its size, on a thread with a small heap. */
  readonly downloadRowBytes: number;
  /** For a whole download, which goes at its reader's pace. */
  readonly downloadMs: number;
  /** How long a download's query may give no rows, as while it sorts. */
  readonly downloadSilenceMs: number;
}

export const SQL_LIMITS: SqlLimits = {
  timeoutMs: 10_000,
  maxRows: 10_000,
  maxBytes: 8_000_000,
  maxConcurrent: 3,
  maxPerKey: 2,
  maxWaiting: 32,
  waitMs: 10_000,
  downloadRows: 10_000_000,
  downloadRowBytes: 1_000_000,
  downloadMs: 900_000,
  downloadSilenceMs: 30_000,
};

export const LIMITS = Symbol('SqlLimits');

/** Time for Postgres's own timeout to act first, which keeps the session and gives a clearer message. */
export const GRACE_MS = 250;

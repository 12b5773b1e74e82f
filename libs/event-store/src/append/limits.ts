export interface AppendLimits {
  /** Commands that may wait for a batch. */
  readonly queueLength: number;
  /** So many are sent with no wait for more, so that Postgres writes them while the node decides the next. */
  readonly promptCommands: number;
  readonly batchCommands: number;
  /** A batch takes no further command once its JSON is this long. */
  readonly batchCharacters: number;
  /** How long a command may wait in the queue, and a batch for the log's lock. */
  readonly waitMs: number;
  /** How long to wait for a response before the connection counts as lost. */
  readonly responseMs: number;
  /** How long to keep resending a batch whose connection was lost. */
  readonly recoveryMs: number;
}

export const APPEND_LIMITS: AppendLimits = {
  queueLength: 10_000,
  promptCommands: 32,
  batchCommands: 256,
  batchCharacters: 1_000_000,
  waitMs: 5_000,
  responseMs: 10_000,
  recoveryMs: 5_000,
};

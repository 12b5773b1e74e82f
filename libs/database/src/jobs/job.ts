export const JOB_STATUSES = ['running', 'done', 'failed', 'cancelled'] as const;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface JobError {
  readonly code: string;
  readonly detail: string;
}

export interface Job {
  readonly id: string;
  readonly kind: string;
  /** A job that waits for a node is `running` too. */
  readonly status: (typeof JOB_STATUSES)[number];
  /** Whether it is running, but no node holds it now. */
  readonly waiting: boolean;
  readonly progress: Progress;
  /** Null unless it is done. */
  readonly result: unknown;
  /** Null unless it failed. */
  readonly error: JobError | null;
  readonly createdAt: string;
  readonly endedAt: string | null;
}

/** One node's turn at a job. */
export interface Attempt<Input, Checkpoint> {
  readonly id: string;
  readonly input: Input;
  /** What earlier attempts saved, oldest first. */
  readonly checkpoints: readonly Checkpoint[];
  /** Aborted when the job is cancelled, another node has taken it, or this one is shutting down. */
  readonly signal: AbortSignal;
  /** Adds to the checkpoints, so each can hold only what is new. Throws once the job is no longer this node's. */
  save(checkpoint: Checkpoint, done: number): Promise<void>;
}

/** How to do the jobs of one kind. Inputs, checkpoints and results are stored as JSON. */
export interface JobKind<Input, Checkpoint> {
  readonly name: string;
  /**
   * Gives the result, and must end soon after the signal. What it did since its last checkpoint may be done again.
   * An error with a `code` and a `detail` becomes the job's error; any other is kept for the log.
   */
  run(attempt: Attempt<Input, Checkpoint>): Promise<unknown>;
}

export interface JobSettings {
  /** False for a node that takes and reads jobs, but leaves the work to others. */
  readonly works: boolean;
  /** How long a silent node keeps its job. */
  readonly leaseMs: number;
  /** How often a node renews its lease, or looks for work. A cancellation reaches it as soon. */
  readonly pollMs: number;
  /** How many leases in a row may run out with nothing saved, before the job is taken to be the cause. */
  readonly mostAttempts: number;
  /** For each kind. */
  readonly mostUnfinished: number;
  /** How long a job is kept after it has ended. */
  readonly keepMs: number;
}

export const JOB_DEFAULTS: JobSettings = {
  works: true,
  leaseMs: 15_000,
  pollMs: 1000,
  mostAttempts: 3,
  mostUnfinished: 32,
  keepMs: 7 * 24 * 3600_000,
};

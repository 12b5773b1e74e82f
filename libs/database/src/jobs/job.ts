export const JOB_STATUSES = ['running', 'done', 'failed', 'cancelled'] as const;

export interface JobProgress {
  readonly done: number;
  readonly total: number;
}

export interface JobError {
  readonly code: string;
  readonly detail: string;
}

export interface StoredJob {
  readonly id: string;
  readonly kind: string;
  /** A job that waits for a node is `running` too. */
  readonly status: (typeof JOB_STATUSES)[number];
  /** Whether it is running, but no node holds it now. */
  readonly waiting: boolean;
  readonly progress: JobProgress;
  /** Null unless it is done. */
  readonly result: unknown;
  /** Null unless it failed. */
  readonly error: JobError | null;
  readonly createdAt: string;
  readonly endedAt: string | null;
}

export interface DescribedJob extends StoredJob {
  /** What it was submitted with, or null. Unlike its input, this is kept after it ends. */
  readonly description: unknown;
  /** What a cancelled job had done when it stopped, if its kind says. */
  readonly partialResult: unknown;
}

export interface SubmitOptions {
  /** For a job whose data was stored under that id beforehand. */
  readonly id?: string;
  readonly description?: unknown;
}

export interface JobFilter {
  /** Only this job. */
  readonly id?: string;
  /** The id of the last job on the page before. */
  readonly after?: string | undefined;
  readonly limit: number;
}

/** One run of a job on one node. */
export interface JobAttempt<Input, Checkpoint> {
  readonly id: string;
  readonly input: Input;
  /** What earlier attempts saved, oldest first. */
  readonly checkpoints: readonly Checkpoint[];
  /** Aborted when the job is cancelled, another node has taken it, or this one is shutting down. */
  readonly signal: AbortSignal;
  /** Adds to the checkpoints, so each can hold only what is new. Throws once the job is no longer this node's. */
  save(checkpoint: Checkpoint, done: number): Promise<void>;
  /** Shows progress that a later attempt cannot go on from, and the job's size. Throws as `save` does. */
  showProgress(done: number, total: number): Promise<void>;
}

/** How to run the jobs of one kind. Inputs, checkpoints and results are stored as JSON. */
export interface JobKind<Input, Checkpoint> {
  readonly name: string;
  /**
   * Returns the result, and must end soon after the signal aborts. Work since the last checkpoint may be repeated. An
   * error with a `code` and a `detail` becomes the job's error; any other is only logged.
   */
  run(attempt: JobAttempt<Input, Checkpoint>): Promise<unknown>;
}

export interface JobSettings {
  /** False for a node that submits and reads jobs, but runs none. */
  readonly runsJobs: boolean;
  /** How long a lease lasts without renewal. */
  readonly leaseMs: number;
  /** How often a node renews its lease or looks for work, and so how soon it sees a cancellation. */
  readonly pollMs: number;
  /** How many leases in a row may expire with nothing saved before the job fails. */
  readonly maxAttempts: number;
  /** For each kind. */
  readonly maxUnfinished: number;
  /** How long a job is kept after it has ended. */
  readonly keepMs: number;
}

export const JOB_DEFAULTS: JobSettings = {
  runsJobs: true,
  leaseMs: 15_000,
  pollMs: 1000,
  maxAttempts: 3,
  maxUnfinished: 32,
  keepMs: 7 * 24 * 3600_000,
};

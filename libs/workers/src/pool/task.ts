import type { Catalogue } from '@outflank/rules';

/** The second argument of every task. */
export interface TaskContext {
  /** The thread's own copy of the game types and the plugins. */
  readonly catalogue: Catalogue;
  /** Reports progress, which restarts the task's time limit. */
  readonly heartbeat: () => void;
  /** Whether the main thread has asked for the best result so far. */
  readonly isHurried: () => boolean;
}

/** The exports of a worker file. Inputs and results are copied between threads, so they must be plain data. */
export type Tasks = Record<string, (input: never, context: TaskContext) => unknown>;

import { messageOf } from '@outflank/rules';

export type WorkerErrorReason =
  /** The pool or the thread was closed. */
  | 'closed'
  /** The request's signal was aborted before its task began. */
  | 'cancelled'
  /** The thread passed its time limit, and was ended. */
  | 'stuck'
  | 'out-of-memory'
  /** The task threw something other than Refused, or the thread exited. */
  | 'crashed';

/** Why a task gave no result. Each user of a pool words this for its own callers. */
export class WorkerError extends Error {
  override readonly name = 'WorkerError';
  /** Whether it happened while the thread was loading the plugins. */
  readonly whileLoading: boolean;

  constructor(
    readonly reason: WorkerErrorReason,
    { cause, whileLoading = false }: { cause?: unknown; whileLoading?: boolean } = {},
  ) {
    super(cause === undefined ? `The worker task was ${reason}.` : messageOf(cause), { cause });
    this.whileLoading = whileLoading;
  }
}

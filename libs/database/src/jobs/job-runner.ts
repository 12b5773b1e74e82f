import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../unavailable';
import type { JobError, JobKind, JobSettings } from './job';
import type { JobTable } from './job-table';
import type { Lease } from './lease';

const INTERNAL: JobError = {
  code: 'internal-error',
  detail: "Something went wrong in the server. The cause is in the server's log; please tell its operator.",
};

/** Does the jobs of one kind on this node, one at a time. */
export class JobRunner {
  private readonly loop: Promise<void>;
  private stopped = false;
  private woken = new AbortController();
  private current: { id: string; over: AbortController } | undefined;

  constructor(
    private readonly table: JobTable,
    private readonly kind: JobKind<unknown, unknown>,
    private readonly settings: JobSettings,
    private readonly report: (error: unknown) => void,
  ) {
    this.loop = this.work();
  }

  /** Looks for a job now. */
  wake(): void {
    this.woken.abort();
  }

  /** Stops work on a job that was cancelled here, without waiting to be told by the database. */
  drop(id: string): void {
    if (this.current?.id === id) this.current.over.abort();
  }

  /** Hands back the job in hand. */
  stop(): Promise<void> {
    this.stopped = true;
    this.current?.over.abort();
    this.wake();
    return this.loop;
  }

  private async work(): Promise<void> {
    while (!this.stopped) {
      this.woken = new AbortController();
      try {
        const lease = await this.table.claim(this.kind.name);
        if (lease) {
          await this.hold(lease);
          continue;
        }
      } catch (error) {
        this.report(error);
      }
      await this.pause(this.woken.signal);
    }
  }

  private async hold(lease: Lease): Promise<void> {
    const { mostAttempts } = this.settings;
    if (lease.claim.attempts > mostAttempts) {
      const detail = `The job was given up: ${mostAttempts} times in a row, its node was lost before it got any further.`;
      await lease.fail({ code: 'too-many-attempts', detail });
      return;
    }
    const over = new AbortController();
    this.current = { id: lease.claim.id, over };
    if (this.stopped) over.abort();
    const renewing = this.renew(lease, over);
    try {
      await lease.finish(await this.attempt(lease, over));
    } catch (error) {
      await this.settle(lease, error, over.signal.aborted);
    } finally {
      this.current = undefined;
      over.abort();
      await renewing;
    }
  }

  private async attempt(lease: Lease, over: AbortController): Promise<unknown> {
    const { id, input } = lease.claim;
    const { signal } = over;
    const checkpoints = await lease.checkpoints();
    const save = async (checkpoint: unknown, done: number): Promise<void> => {
      if (!(await lease.save(checkpoint, done))) over.abort();
      signal.throwIfAborted();
    };
    signal.throwIfAborted();
    return this.kind.run({ id, input, checkpoints, signal, save });
  }

  /** Neither an outage nor a shutdown is the job's fault. */
  private async settle(lease: Lease, error: unknown, wasStopped: boolean): Promise<void> {
    if (wasStopped) {
      await lease.release();
    } else if (isUnavailable(error)) {
      await lease.release();
      throw error;
    } else {
      if (!isJobError(error)) this.report(error);
      await lease.fail(isJobError(error) ? error : INTERNAL);
    }
  }

  /** A renewal that fails is tried again. If another node has the job by then, the fence says so. */
  private async renew(lease: Lease, over: AbortController): Promise<void> {
    while (await this.pause(over.signal)) {
      if ((await lease.renew().catch(this.report)) === false) over.abort();
    }
  }

  /** False if the signal cut it short. */
  private pause(signal: AbortSignal): Promise<boolean> {
    return sleep(this.settings.pollMs, true, { signal }).catch(() => false);
  }
}

/** An error from Postgres has a code and a detail too, and they may quote rows. */
function isJobError(error: unknown): error is JobError {
  const { code, detail, severity } = (error ?? {}) as Record<string, unknown>;
  return typeof code === 'string' && typeof detail === 'string' && severity === undefined;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../unavailable';
import type { JobError, JobKind, JobSettings } from './job';
import type { JobTable } from './job-table';
import type { Lease } from './lease';

const INTERNAL: JobError = {
  code: 'internal-error',
  detail: "Something went wrong in the server. The cause is in the server's log; please tell its operator.",
};

/** Runs the jobs of one kind on this node, one at a time. */
export class JobRunner {
  private readonly loop: Promise<void>;
  private stopped = false;
  private woken = new AbortController();
  private current: { id: string; controller: AbortController } | undefined;

  constructor(
    private readonly table: JobTable,
    private readonly kind: JobKind<unknown, unknown>,
    private readonly settings: JobSettings,
    private readonly report: (error: unknown) => void,
  ) {
    this.loop = this.poll();
  }

  /** Looks for a job now. */
  wake(): void {
    this.woken.abort();
  }

  /** Aborts a job that was cancelled on this node, without waiting for the next lease renewal. */
  abortJob(id: string): void {
    if (this.current?.id === id) this.current.controller.abort();
  }

  /** Releases the current job, so that another node can take it. */
  stop(): Promise<void> {
    this.stopped = true;
    this.current?.controller.abort();
    this.wake();
    return this.loop;
  }

  private async poll(): Promise<void> {
    while (!this.stopped) {
      this.woken = new AbortController();
      try {
        const lease = await this.table.claim(this.kind.name);
        if (lease) {
          await this.runJob(lease);
          continue;
        }
      } catch (error) {
        this.report(error);
      }
      await this.pause(this.woken.signal);
    }
  }

  private async runJob(lease: Lease): Promise<void> {
    const { maxAttempts } = this.settings;
    if (lease.claim.attempts > maxAttempts) {
      const detail = `The job was given up: ${maxAttempts} times in a row, its node was lost before it got any further.`;
      await lease.fail({ code: 'too-many-attempts', detail });
      return;
    }
    const controller = new AbortController();
    this.current = { id: lease.claim.id, controller };
    if (this.stopped) controller.abort();
    const renewing = this.renew(lease, controller);
    try {
      await lease.finish(await this.attempt(lease, controller));
    } catch (error) {
      await this.handleError(lease, error, controller.signal.aborted);
    } finally {
      this.current = undefined;
      controller.abort();
      await renewing;
    }
  }

  private async attempt(lease: Lease, controller: AbortController): Promise<unknown> {
    const { id, input } = lease.claim;
    const { signal } = controller;
    const checkpoints = await lease.checkpoints();
    const whileHeld = async (write: Promise<boolean>): Promise<void> => {
      if (!(await write)) controller.abort();
      signal.throwIfAborted();
    };
    signal.throwIfAborted();
    return this.kind.run({
      id,
      input,
      checkpoints,
      signal,
      save: (checkpoint, done) => whileHeld(lease.save(checkpoint, done)),
      showProgress: (done, total) => whileHeld(lease.showProgress(done, total)),
    });
  }

  /** After a shutdown or an outage the job is released, to be retried. Any other error fails it. */
  private async handleError(lease: Lease, error: unknown, wasStopped: boolean): Promise<void> {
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

  /** A renewal that throws is retried. One that finds the lease taken by another node aborts the attempt. */
  private async renew(lease: Lease, controller: AbortController): Promise<void> {
    while (await this.pause(controller.signal)) {
      if ((await lease.renew().catch(this.report)) === false) controller.abort();
    }
  }

  /** False if the signal cut it short. */
  private pause(signal: AbortSignal): Promise<boolean> {
    return sleep(this.settings.pollMs, true, { signal }).catch(() => false);
  }
}

/** Excludes errors from Postgres, which also have a code and a detail, and may quote rows. */
function isJobError(error: unknown): error is JobError {
  const { code, detail, severity } = (error ?? {}) as Record<string, unknown>;
  return typeof code === 'string' && typeof detail === 'string' && severity === undefined;
}

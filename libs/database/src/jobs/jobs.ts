import { Logger, type OnModuleDestroy } from '@nestjs/common';
import type { Database } from '../database';
import { isUnavailable } from '../unavailable';
import { JOB_DEFAULTS, type Job, type JobKind, type JobSettings } from './job';
import { JobRunner } from './job-runner';
import { JobTable } from './job-table';

const POLLS_BETWEEN_SWEEPS = 60;

/** Long work that outlives a request and a node. Any node may take, do, read or cancel a job. */
export class Jobs implements OnModuleDestroy {
  readonly settings: JobSettings;
  private readonly table: JobTable;
  private readonly runners = new Map<string, JobRunner>();
  private readonly logger = new Logger('Jobs');
  private sweeper: NodeJS.Timeout | undefined;
  private sweeping: Promise<void> | undefined;

  constructor(database: Database, settings: Partial<JobSettings> = {}) {
    this.settings = { ...JOB_DEFAULTS, ...settings };
    this.table = new JobTable(database, this.settings);
  }

  /** From now until it stops, this node does jobs of that kind, one at a time. */
  work<Input, Checkpoint>(kind: JobKind<Input, Checkpoint>): void {
    if (!this.settings.works) return;
    if (this.runners.has(kind.name)) throw new Error(`This node already does the jobs of the kind ${kind.name}.`);
    this.runners.set(kind.name, new JobRunner(this.table, kind, this.settings, this.report));
    this.sweeper ??= setInterval(() => this.sweep(), this.settings.pollMs * POLLS_BETWEEN_SWEEPS);
  }

  /**
   * Gives the job's id, or null if too many of its kind are unfinished. `total` is what its progress counts up to.
   * `chosenId` is for a job whose data was stored under that id beforehand.
   */
  async submit(kind: string, input: unknown, total: number, chosenId?: string): Promise<string | null> {
    const id = await this.table.add(kind, input, total, chosenId);
    this.runners.get(kind)?.wake();
    return id;
  }

  find(id: string): Promise<Job | null> {
    return this.table.find(id);
  }

  /** Gives the job as it then is: one that had already ended is unchanged. */
  async cancel(id: string): Promise<Job | null> {
    await this.table.cancel(id);
    const job = await this.table.find(id);
    if (job) this.runners.get(job.kind)?.drop(job.id);
    return job;
  }

  /** Hands back the jobs in hand, so that another node need not wait for their leases to run out. */
  async onModuleDestroy(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([this.sweeping, ...[...this.runners.values()].map((runner) => runner.stop())]);
  }

  private sweep(): void {
    this.sweeping ??= this.table
      .sweep()
      .catch(this.report)
      .finally(() => (this.sweeping = undefined));
  }

  /** An outage would be reported at every poll, and the health check already tells of it. */
  private readonly report = (error: unknown): void => {
    if (isUnavailable(error)) return;
    this.logger.error('Work on a job failed', (error as Partial<Error> | null | undefined)?.stack ?? String(error));
  };
}

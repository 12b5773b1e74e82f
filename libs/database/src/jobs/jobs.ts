import { Logger, type OnModuleDestroy } from '@nestjs/common';
import type { Database } from '../database';
import { isUnavailable } from '../unavailable';
import { JOB_DEFAULTS } from './job';
import type { DescribedJob, JobFilter, JobKind, JobSettings, StoredJob, SubmitOptions } from './job';
import { JobRunner } from './job-runner';
import { JobTable } from './job-table';

const POLLS_BETWEEN_CLEANUPS = 60;

/** Background work that outlives a request and a node. Any node may submit, run, read or cancel a job. */
export class Jobs implements OnModuleDestroy {
  readonly settings: JobSettings;
  private readonly table: JobTable;
  private readonly runners = new Map<string, JobRunner>();
  private readonly logger = new Logger('Jobs');
  private cleanupTimer: NodeJS.Timeout | undefined;
  private cleaning: Promise<void> | undefined;

  constructor(database: Database, settings: Partial<JobSettings> = {}) {
    this.settings = { ...JOB_DEFAULTS, ...settings };
    this.table = new JobTable(database, this.settings);
  }

  /** Makes this node run jobs of that kind, one at a time. */
  register<Input, Checkpoint>(kind: JobKind<Input, Checkpoint>): void {
    if (!this.settings.runsJobs) return;
    if (this.runners.has(kind.name)) throw new Error(`This node already does the jobs of the kind ${kind.name}.`);
    this.runners.set(kind.name, new JobRunner(this.table, kind, this.settings, this.report));
    this.cleanupTimer ??= setInterval(() => this.cleanUp(), this.settings.pollMs * POLLS_BETWEEN_CLEANUPS);
  }

  /** Gives the job's id, or null if too many of its kind are unfinished. `total` is what its progress counts up to. */
  async submit(kind: string, input: unknown, total: number, options: SubmitOptions = {}): Promise<string | null> {
    const id = await this.table.add(kind, input, total, options);
    this.runners.get(kind)?.wake();
    return id;
  }

  find(id: string): Promise<StoredJob | null> {
    return this.table.find(id);
  }

  /** Newest first. */
  list(kind: string, filter: JobFilter): Promise<DescribedJob[]> {
    return this.table.list(kind, filter);
  }

  /** Does nothing unless the job was cancelled. */
  savePartialResult(id: string, result: unknown): Promise<void> {
    return this.table.savePartialResult(id, result);
  }

  /** Returns the job after the cancellation. One that had already ended is unchanged. */
  async cancel(id: string): Promise<StoredJob | null> {
    await this.table.cancel(id);
    const job = await this.table.find(id);
    if (job) this.runners.get(job.kind)?.abortJob(job.id);
    return job;
  }

  /** Releases the running jobs, so that another node need not wait for their leases to expire. */
  async onModuleDestroy(): Promise<void> {
    clearInterval(this.cleanupTimer);
    await Promise.all([this.cleaning, ...[...this.runners.values()].map((runner) => runner.stop())]);
  }

  private cleanUp(): void {
    this.cleaning ??= this.table
      .cleanUp()
      .catch(this.report)
      .finally(() => (this.cleaning = undefined));
  }

  /** Skips outages, which would be logged at every poll and which the health check already reports. */
  private readonly report = (error: unknown): void => {
    if (isUnavailable(error)) return;
    this.logger.error('Work on a job failed', (error as Partial<Error> | null | undefined)?.stack ?? String(error));
  };
}

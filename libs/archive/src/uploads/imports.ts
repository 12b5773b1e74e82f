import { Injectable } from '@nestjs/common';
import { Database, Jobs, type DescribedJob, type StoredJob } from '@outflank/database';
import { Keys } from '@outflank/identity';
import type { ImportSummary } from '../import/summary';
import { IMPORT, type ImportInput } from './import-job';
import type { UploadedFile } from './temp-upload';

const DAY_MS = 24 * 3600_000;

export interface Import extends Omit<StoredJob, 'kind' | 'result'> {
  readonly files: readonly UploadedFile[];
  readonly fileCount: number;
  readonly dryRun: boolean;
  /** The admin's key. The server's own admin token has no name. */
  readonly startedBy: { readonly id: string; readonly name: string | null } | null;
  /** For a cancelled one, of what it had done when it stopped. */
  readonly summary: ImportSummary | null;
}

/** An earlier release's summary has no such list. */
const withEncodings = (summary: ImportSummary): ImportSummary =>
  Object.hasOwn(summary, 'encodings')
    ? summary
    : { ...summary, encodings: [], unlisted: { ...summary.unlisted, encodings: 0 } };

/** Reads the jobs that import uploads. */
@Injectable()
export class Imports {
  private readonly keys: Keys;

  constructor(
    database: Database,
    private readonly jobs: Jobs,
  ) {
    this.keys = new Keys(database);
  }

  get keptDays(): number {
    return this.jobs.settings.keepMs / DAY_MS;
  }

  /** Newest first. */
  async list(after: string | undefined, limit: number): Promise<Import[]> {
    return this.describe(await this.jobs.list(IMPORT, { after, limit }));
  }

  async find(id: string): Promise<Import | undefined> {
    const [found] = await this.describe(await this.jobs.list(IMPORT, { id, limit: 1 }));
    return found;
  }

  private async describe(jobs: readonly DescribedJob[]): Promise<Import[]> {
    // A job that ended under release 0.1.0 has no description.
    const inputOf = ({ description }: DescribedJob) => description as ImportInput | null;
    const names = await this.keys.namesOf(jobs.flatMap((job) => inputOf(job)?.actor ?? []));
    return jobs.map((job) => {
      const { id, status, waiting, progress, error, createdAt, endedAt } = job;
      const input = inputOf(job);
      const stored = (job.result ?? job.partialResult) as ImportSummary | null;
      const summary = stored && withEncodings(stored);
      const files = input?.files ?? [];
      const dryRun = (input ?? summary)?.dryRun ?? false;
      const startedBy = input && { id: input.actor, name: names.get(input.actor) ?? null };
      const about = { files, fileCount: files.length, dryRun, startedBy, createdAt, endedAt };
      return { id, status, waiting, progress, ...about, summary, error };
    });
  }
}

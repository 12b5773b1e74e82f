import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Database, Jobs, type JobAttempt, type JobKind } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { countAddedNames } from '@outflank/identity';
import type { ImportSummary } from '../import/summary';
import { IMPORTER, type Importer } from './importer';
import { withTempUpload, type UploadedFile } from './temp-upload';
import { Uploads } from './uploads';

export const IMPORT = 'import';

export interface ImportInput {
  readonly files: readonly UploadedFile[];
  readonly actor: string;
  readonly dryRun: boolean;
  readonly encoding?: string;
}

interface Checkpoint {
  /** The log's last sequence before the job stored anything. */
  readonly head: number;
  readonly bytesRead: number;
}

export const sizeOf = (files: readonly UploadedFile[]): number => files.reduce((total, { size }) => total + size, 0);

const STORED_BY_BATCH = `
  SELECT count(*)::int AS imported,
         coalesce(sum((SELECT max(version) FROM events WHERE stream = created.stream)), 0)::int AS events
  FROM events created
  WHERE sequence > $1 AND type = 'GameCreated' AND data -> 'source' ->> 'batch' = $2`;

/** A node that takes the job over reads the files from their start, and skips the games that the log has. */
@Injectable()
export class ImportJob implements JobKind<ImportInput, Checkpoint>, OnApplicationBootstrap {
  readonly name = IMPORT;

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly jobs: Jobs,
    private readonly uploads: Uploads,
    @Inject(IMPORTER) private readonly importer: Importer,
  ) {}

  onApplicationBootstrap(): void {
    this.jobs.register(this);
  }

  async run(attempt: JobAttempt<ImportInput, Checkpoint>): Promise<ImportSummary> {
    const { id, input, signal } = attempt;
    const { files, actor, dryRun, encoding } = input;
    const earlier = attempt.checkpoints.at(-1);
    const from = earlier ?? { head: await this.store.head(), bytesRead: 0 };
    if (!earlier) await attempt.save(from, 0);

    const onProgress = this.checkpointer(attempt, from);
    const summary = await withTempUpload(files, this.uploads.read(id, sizeOf(files), signal), (upload) =>
      this.importer.run({ upload, batch: id, actor, dryRun, encoding }, { signal, onProgress }),
    );
    const whole = earlier && !dryRun ? await this.withEarlierGames(summary, from.head) : summary;
    // A cancellation on another node may not have aborted the signal yet.
    await this.jobs.savePartialResult(id, whole);
    signal.throwIfAborted();
    return whole;
  }

  /** Saves only progress past the last checkpoint. Otherwise a file that crashes its node would be retried for ever. */
  private checkpointer(attempt: JobAttempt<ImportInput, Checkpoint>, from: Checkpoint): (bytesRead: number) => void {
    let [furthest, dueAt] = [from.bytesRead, 0];
    return (bytesRead) => {
      if (bytesRead <= furthest || performance.now() < dueAt) return;
      [furthest, dueAt] = [bytesRead, Infinity];
      void attempt
        .save({ head: from.head, bytesRead }, bytesRead)
        // A lost lease aborts the signal, and an outage also fails the import itself.
        .catch(() => undefined)
        .then(() => (dueAt = performance.now() + this.jobs.settings.pollMs));
    };
  }

  /** Earlier attempts' games were counted as duplicates. This recounts them from the log, which survives any crash. */
  private async withEarlierGames(summary: ImportSummary, head: number): Promise<ImportSummary> {
    const { rows } = await this.database.pool.query<Pick<ImportSummary, 'imported' | 'events'>>(STORED_BY_BATCH, [
      head,
      summary.batch,
    ]);
    const { imported, events } = rows[0] ?? summary;
    // An attempt that was stopped may not have read as far as the earlier ones stored.
    const duplicates = Math.max(0, summary.imported + summary.duplicates - imported);
    const namesAdded = await countAddedNames(this.database.dataSource.manager, summary.batch);
    return { ...summary, imported, events, namesAdded, duplicates };
  }
}

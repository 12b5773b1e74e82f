import { DatabaseUnavailable } from '@outflank/database';
import type { Pool } from 'pg';
import type { EncodedCommand } from './append';
import { commitBatch, isDataError, type AppendRow } from './commit-batch';
import { APPEND_LIMITS, type AppendLimits } from './limits';

interface QueuedCommand extends EncodedCommand {
  readonly deadline: number;
  readonly resolve: (row: AppendRow) => void;
  readonly reject: (error: unknown) => void;
}

const refusal = (why: string): DatabaseUnavailable => new DatabaseUnavailable(`${why} Nothing was stored.`);

/** Keeps one batch in flight. Commands that arrive meanwhile share the next batch's lock and disk flush. */
export class GroupCommit {
  /** How many batches have been sent. */
  batches = 0;
  private queue: QueuedCommand[] = [];
  private flushing: Promise<void> | null = null;
  private stopGathering: (() => void) | null = null;
  private closed = false;

  constructor(
    private readonly pool: Pool,
    private readonly limits: AppendLimits = APPEND_LIMITS,
  ) {}

  get waiting(): number {
    return this.queue.length;
  }

  submit(command: EncodedCommand): Promise<AppendRow> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw refusal('The server is shutting down.');
      if (this.queue.length >= this.limits.queueLength) throw refusal('Too many commands are waiting for the log.');
      const { stream, key, json } = command;
      this.queue.push({ stream, key, json, deadline: performance.now() + this.limits.waitMs, resolve, reject });
      this.flushing ??= this.flush();
      if (this.queue.length >= this.limits.promptCommands) this.stopGathering?.();
    });
  }

  /** Refuses new commands, and waits until those already taken have their answers. */
  async close(): Promise<void> {
    this.closed = true;
    await this.flushing;
  }

  private async flush(): Promise<void> {
    do {
      if (this.queue.length < this.limits.promptCommands) await this.gather();
      await this.commit(this.takeBatch());
    } while (this.queue.length > 0);
    this.flushing = null;
  }

  /** Lets the callers just answered, and requests already read, join the next batch. */
  private async gather(): Promise<void> {
    await new Promise<void>((stop) => {
      this.stopGathering = stop;
      setImmediate(stop);
    });
    this.stopGathering = null;
  }

  /** The SQL checks each command against the log before the batch, so a batch has one per stream and per key. */
  private takeBatch(): QueuedCommand[] {
    const batch: QueuedCommand[] = [];
    const later: QueuedCommand[] = [];
    const streams = new Set<string>();
    const keys = new Set<string>();
    const now = performance.now();
    let characters = 0;
    for (const command of this.queue) {
      if (command.deadline < now) {
        command.reject(refusal('The command waited too long for the log.'));
      } else if (batch.length >= this.limits.batchCommands || characters >= this.limits.batchCharacters) {
        later.push(command);
      } else {
        const clashes = streams.has(command.stream) || (command.key !== null && keys.has(command.key));
        (clashes ? later : batch).push(command);
        if (!clashes) characters += command.json.length;
        streams.add(command.stream);
        if (command.key !== null) keys.add(command.key);
      }
    }
    this.queue = later;
    return batch;
  }

  private async commit(batch: readonly QueuedCommand[]): Promise<void> {
    if (batch.length === 0) return;
    this.batches++;
    try {
      const rows = await commitBatch(this.pool, batch, this.limits);
      rows.forEach((row, index) => batch[index]?.resolve(row));
    } catch (error) {
      if (batch.length > 1 && isDataError(error)) await this.commitSingly(batch);
      else for (const command of batch) command.reject(error);
    }
  }

  private async commitSingly(batch: readonly QueuedCommand[]): Promise<void> {
    let outage = false;
    for (const command of batch) {
      try {
        // After one timeout the rest fail at once, rather than each timing out in turn.
        if (outage) throw refusal('The event log cannot be written just now.');
        (await commitBatch(this.pool, [command], this.limits)).forEach(command.resolve);
      } catch (error) {
        outage = error instanceof DatabaseUnavailable;
        command.reject(error);
      }
    }
  }
}

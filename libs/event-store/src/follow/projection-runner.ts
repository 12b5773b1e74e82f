import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, END_IF_ABANDONED } from '@outflank/database';
import type { EntityManager } from 'typeorm';
import type { StoredEvent } from '../events';
import { commandsEnd, EVENT_COLUMNS, eventFromRow, type EventRow, selectHead } from '../read/event-rows';
import { Checkpoint } from '../schema/checkpoint.entity';

/** A read model. It writes only through `manager`, and keeps no state in memory, which a rollback would miss. */
export interface Projection {
  readonly name: string;
  /** An SQL condition on `events`, with a batch's bounds as $1 and $2. Events that fail it are not read. */
  readonly eventFilter?: string;
  /** For a projection that no game depends on: it catches up slowly while its node is handling commands. */
  readonly lowPriority?: boolean;
  /** Takes the next events of the log, in order. A batch never ends inside a command. */
  apply(events: readonly StoredEvent[], manager: EntityManager): Promise<void>;
  /** Removes all that `apply` has written. */
  reset(manager: EntityManager): Promise<void>;
}

export const BATCH_EVENTS = 2_000;
/** For a projection that filters out most events. */
const FILTERED_BATCH_EVENTS = 12_000;
const BUSY_PAUSE_MS = 20;

/** Locks a checkpoint and finds the end of its next batch. It gives no row if another runner has the lock. */
const NEXT_BATCH = `
  SELECT after::float8, coalesce((${commandsEnd('after')}), 0)::float8 AS through
  FROM (SELECT sequence AS after FROM projection_checkpoints WHERE name = $1 FOR UPDATE SKIP LOCKED) checkpoint`;

/** Moves one projection along the log. Any number of nodes may do so at once: the checkpoint's lock orders them. */
export class ProjectionRunner {
  private readonly batchSize: number;
  private hasCheckpoint = false;

  constructor(
    private readonly database: Database,
    readonly projection: Projection,
    { batchEvents }: { batchEvents?: number } = {},
  ) {
    this.batchSize = batchEvents ?? (projection.eventFilter === undefined ? BATCH_EVENTS : FILTERED_BATCH_EVENTS);
  }

  /** Commits one batch with its checkpoint. It does not wait for another runner, which would tie up a connection. */
  step(): Promise<'behind' | 'busy' | 'current'> {
    const { name, eventFilter } = this.projection;
    return this.transaction(async (manager) => {
      const { batchSize } = this;
      const [batch] = await manager.query<{ after: number; through: number }[]>(NEXT_BATCH, [name, batchSize]);
      if (!batch) {
        // Locked by another runner, or else deleted, and then the next step makes it again.
        this.hasCheckpoint = await manager.existsBy(Checkpoint, { name });
        return 'busy';
      }
      const { after, through } = batch;
      if (through <= after) return 'current';
      const rows = await manager.query<EventRow[]>(
        `SELECT ${EVENT_COLUMNS} FROM events
         WHERE sequence > $1 AND sequence <= $2 AND (${eventFilter ?? 'true'}) ORDER BY sequence`,
        [after, through],
      );
      if (rows.length > 0) await this.projection.apply(rows.map(eventFromRow), manager);
      await manager.query('UPDATE projection_checkpoints SET sequence = $2 WHERE name = $1', [name, through]);
      return through - after < batchSize ? 'current' : 'behind';
    });
  }

  /** Applies every event that is in the log at the call. */
  async catchUp(onProgress?: (sequence: number, target: number) => void): Promise<void> {
    const target = await selectHead(this.database.pool);
    for (let sequence = await this.sequence(); sequence < target; sequence = await this.sequence()) {
      onProgress?.(sequence, target);
      const progress = await this.step();
      if (progress === 'current') break;
      if (progress === 'busy') await sleep(BUSY_PAUSE_MS);
    }
    onProgress?.(target, target);
  }

  async reset(): Promise<void> {
    await this.transaction(async (manager) => {
      // Takes the row's lock, so it waits for a batch in progress on any node.
      await manager.update(Checkpoint, { name: this.projection.name }, { sequence: 0 });
      await this.projection.reset(manager);
    });
  }

  async sequence(): Promise<number> {
    const checkpoint = await this.database.dataSource.manager.findOneBy(Checkpoint, { name: this.projection.name });
    return checkpoint?.sequence ?? 0;
  }

  private async transaction<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    const { dataSource } = this.database;
    if (!this.hasCheckpoint) {
      const start = { name: this.projection.name, sequence: 0 };
      await dataSource.createQueryBuilder().insert().into(Checkpoint).values(start).orIgnore().execute();
      this.hasCheckpoint = true;
    }
    return dataSource.transaction(async (manager) => {
      await manager.query(`${END_IF_ABANDONED}; SET LOCAL jit = off`);
      return work(manager);
    });
  }
}

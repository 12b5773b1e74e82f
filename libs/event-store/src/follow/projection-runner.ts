import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@outflank/database';
import type { EntityManager } from 'typeorm';
import type { StoredEvent } from '../events';
import { eventFromRow, type EventRow, selectHead, WHOLE_COMMANDS } from '../read/event-rows';
import type { Upcast } from '../read/upcasting';
import { Checkpoint } from '../schema/checkpoint.entity';

/** A read model. It writes only through `manager`, and keeps no memory that a rollback could leave wrong. */
export interface Projection {
  readonly name: string;
  /** Takes the next events of the log, in order. A batch never ends inside a command. */
  apply(events: readonly StoredEvent[], manager: EntityManager): Promise<void>;
  /** Removes all that `apply` has written. */
  reset(manager: EntityManager): Promise<void>;
}

export const BATCH_EVENTS = 2_000;
const BUSY_PAUSE_MS = 20;

/** Moves one projection along the log. Any number of nodes may do so at once: the checkpoint's lock orders them. */
export class ProjectionRunner {
  private hasCheckpoint = false;

  constructor(
    private readonly database: Database,
    private readonly projection: Projection,
    private readonly upcast: Upcast,
  ) {}

  /** Commits one batch with its checkpoint. It does not wait for another runner, which would tie up a connection. */
  step(): Promise<'behind' | 'busy' | 'current'> {
    const { name } = this.projection;
    return this.transaction(async (manager) => {
      const lock = { mode: 'pessimistic_write', onLocked: 'skip_locked' } as const;
      const checkpoint = await manager.findOne(Checkpoint, { where: { name }, lock });
      if (!checkpoint) {
        // Locked by another runner, or else deleted, and then the next step makes it again.
        this.hasCheckpoint = await manager.existsBy(Checkpoint, { name });
        return 'busy';
      }
      const rows = await manager.query<EventRow[]>(WHOLE_COMMANDS, [checkpoint.sequence, BATCH_EVENTS]);
      const events = rows.map(eventFromRow).map(this.upcast);
      const last = events.at(-1);
      if (!last) return 'current';
      await this.projection.apply(events, manager);
      await manager.update(Checkpoint, { name }, { sequence: last.sequence });
      return events.length < BATCH_EVENTS ? 'current' : 'behind';
    });
  }

  async catchUp(): Promise<void> {
    const target = await selectHead(this.database.pool);
    while ((await this.sequence()) < target) {
      const progress = await this.step();
      if (progress === 'current') return;
      if (progress === 'busy') await sleep(BUSY_PAUSE_MS);
    }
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
      // A node that freezes with the lock held must not stop the projection on the others for good.
      await manager.query(`SET LOCAL idle_in_transaction_session_timeout = '30s'`);
      return work(manager);
    });
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { ratingsProjection } from './projection/ratings-projection';

/** Reads the projection as of the call, so that a game that has just ended or been voided shows. */
@Injectable()
export class RatingTables {
  private running: Promise<unknown> = Promise.resolve();
  private queued: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.register(ratingsProjection);
  }

  async select<Row extends object>(sql: string, values: unknown[] = []): Promise<Row[]> {
    await this.catchUp();
    return (await this.database.pool.query<Row>(sql, values)).rows;
  }

  /** Readers share a run, so that a crowd holds one connection. One under way may predate the call, so they take the next. */
  private catchUp(): Promise<void> {
    if (this.queued) return this.queued;
    const run = this.running.then(() => {
      this.queued = null;
      return this.projections.catchUp(ratingsProjection.name);
    });
    this.running = run.catch(() => undefined);
    return (this.queued = run);
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { Refused } from '@outflank/rules';
import { Semaphore, withTimeout } from 'async-mutex';
import { ratingsProjection } from './projection/ratings-projection';

/** Anyone may read ratings, and games need the rest of the pool. */
const MAX_CONNECTIONS = 2;
const MAX_WAIT_MS = 10_000;

/** Reads the projection as of the call, so that a game that has just ended or been voided shows. */
@Injectable()
export class RatingTables {
  private readonly turns = withTimeout(
    new Semaphore(MAX_CONNECTIONS),
    MAX_WAIT_MS,
    new Refused({ code: 'unavailable', detail: 'Too many requests for ratings are waiting. Try again shortly.' }),
  );

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.register(ratingsProjection);
  }

  async select<Row extends object>(sql: string, values: unknown[] = []): Promise<Row[]> {
    await this.projections.catchUp(ratingsProjection.name);
    return this.turns.runExclusive(async () => (await this.database.pool.query<Row>(sql, values)).rows);
  }
}

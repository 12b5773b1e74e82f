import { END_IF_ABANDONED, type Database } from '@outflank/database';
import type { EntityManager } from 'typeorm';

/** A family of locks that all nodes share. Each is held for one transaction, so it works through PgBouncer. */
export class SharedLock {
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly lockClass: number,
  ) {}

  /** One at a time on this node, so that waiters do not fill the pool of connections. */
  run<Result>(key: string, work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    const result = this.last.then(() =>
      this.database.dataSource.transaction('READ COMMITTED', async (manager) => {
        await manager.query(`${END_IF_ABANDONED}; SET LOCAL jit = off`);
        await manager.query('SELECT pg_advisory_xact_lock($1, hashtext($2))', [this.lockClass, key]);
        return work(manager);
      }),
    );
    this.last = result.catch(() => undefined);
    return result;
  }
}

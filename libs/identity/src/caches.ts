import type { Database } from '@outflank/database';
import type { EntityManager, QueryRunner } from 'typeorm';
import { RecentLookups } from './recent-lookups';
import type { Caller } from './tokens/caller';

/** What one node remembers of the identity tables. All who share a `Database` share these. */
export class Caches {
  private static readonly byDatabase = new WeakMap<Database, Caches>();

  static of(database: Database): Caches {
    const caches = Caches.byDatabase.get(database) ?? new Caches(database);
    Caches.byDatabase.set(database, caches);
    return caches;
  }

  /** By token hash. */
  readonly callers = new RecentLookups<Caller>();
  /** By player id. */
  readonly names = new RecentLookups<string | null>();
  /** By game id. */
  readonly labels = new RecentLookups<string | null>();

  private readonly awaitingCommit = new WeakMap<QueryRunner, (() => void)[]>();

  private constructor(database: Database) {
    database.onReset(() => {
      for (const cache of [this.callers, this.names, this.labels]) cache.clear();
    });
    database.dataSource.subscribers.push({
      afterTransactionCommit: ({ queryRunner }) => {
        if (queryRunner.isTransactionActive) return; // only a savepoint was released
        for (const forget of this.awaitingCommit.get(queryRunner) ?? []) forget();
        this.awaitingCommit.delete(queryRunner);
      },
    });
  }

  /** Until a transaction commits, other requests still read the old row and would cache it again. */
  afterCommit({ queryRunner }: EntityManager, forget: () => void): void {
    if (queryRunner?.isTransactionActive) {
      this.awaitingCommit.set(queryRunner, [...(this.awaitingCommit.get(queryRunner) ?? []), forget]);
    } else {
      forget();
    }
  }
}

import type { Database } from '@outflank/database';
import type { EntityManager, QueryRunner } from 'typeorm';
import { LookupCache } from './lookup-cache';
import type { Profile } from './players/profile';
import type { Caller } from './tokens/caller';

/** One node's caches of the identity tables, shared by all users of a `Database`. */
export class IdentityCaches {
  private static readonly byDatabase = new WeakMap<Database, IdentityCaches>();

  static of(database: Database): IdentityCaches {
    const caches = IdentityCaches.byDatabase.get(database) ?? new IdentityCaches(database);
    IdentityCaches.byDatabase.set(database, caches);
    return caches;
  }

  /** By token hash. */
  readonly callers = new LookupCache<Caller>();
  /** By player id. */
  readonly profiles = new LookupCache<Profile>();
  /** By game id. */
  readonly labels = new LookupCache<string | null>();

  private readonly awaitingCommit = new WeakMap<QueryRunner, (() => void)[]>();

  private constructor(database: Database) {
    database.onReset(() => {
      for (const cache of [this.callers, this.profiles, this.labels]) cache.clear();
    });
    database.dataSource.subscribers.push({
      afterTransactionCommit: ({ queryRunner }) => {
        if (queryRunner.isTransactionActive) return; // only a savepoint was released
        for (const invalidate of this.awaitingCommit.get(queryRunner) ?? []) invalidate();
        this.awaitingCommit.delete(queryRunner);
      },
    });
  }

  /** Until a transaction commits, other requests still read the old row and would cache it again. */
  afterCommit({ queryRunner }: EntityManager, invalidate: () => void): void {
    if (queryRunner?.isTransactionActive) {
      this.awaitingCommit.set(queryRunner, [...(this.awaitingCommit.get(queryRunner) ?? []), invalidate]);
    } else {
      invalidate();
    }
  }
}

import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { isUnavailable, type Database } from '@outflank/database';
import { BackgroundLoop } from '@outflank/event-store';
import type { EntityManager, QueryRunner } from 'typeorm';
import type { Profile } from '../players/profile';
import type { Caller } from '../tokens/caller';
import { IdentityChanges } from './identity-changes';
import { LookupCache } from './lookup-cache';
import { callerLookup, labelLookup, profileLookup } from './lookups';
import { TokenWatches } from './token-watches';

const READ_EVERY_MS = 500;
/** Every node must notice a revoked token within 5 s. */
const TRUSTED_FOR_MS = 3000;

/**
 * One node's caches of the identity tables, shared by all users of a `Database`. They are used only while the node
 * keeps up with the changes, so a command or a thread that does not start them always asks the database.
 */
export class IdentityCaches implements OnModuleInit, OnModuleDestroy {
  private static readonly byDatabase = new WeakMap<Database, IdentityCaches>();

  static of(database: Database): IdentityCaches {
    const caches = IdentityCaches.byDatabase.get(database) ?? new IdentityCaches(database);
    IdentityCaches.byDatabase.set(database, caches);
    return caches;
  }

  /** By token hash. */
  readonly callers: LookupCache<Caller>;
  /** By player id. */
  readonly profiles: LookupCache<Profile>;
  /** By game id. */
  readonly labels: LookupCache<string | null>;
  readonly watches: TokenWatches;

  private readonly awaitingCommit = new WeakMap<QueryRunner, (() => void)[]>();
  private readonly changes: IdentityChanges;
  private loop: BackgroundLoop | undefined;
  private trustedUntil = { steady: -Infinity, wall: -Infinity };

  private constructor(database: Database) {
    // The monotonic clock stops while a machine sleeps, so the wall clock is checked too.
    const isCurrent = () => performance.now() < this.trustedUntil.steady && Date.now() < this.trustedUntil.wall;
    this.callers = new LookupCache(callerLookup(database), isCurrent);
    this.profiles = new LookupCache(profileLookup(database), isCurrent);
    this.labels = new LookupCache(labelLookup(database), isCurrent);
    this.watches = new TokenWatches(this.callers);
    this.changes = new IdentityChanges(database);
    database.onReset(() => {
      for (const cache of [this.callers, this.profiles, this.labels]) cache.invalidate('all');
    });
    database.dataSource.subscribers.push({
      afterTransactionCommit: ({ queryRunner }) => {
        if (queryRunner.isTransactionActive) return; // only a savepoint was released
        for (const invalidate of this.awaitingCommit.get(queryRunner) ?? []) invalidate();
        this.awaitingCommit.delete(queryRunner);
      },
    });
  }

  async onModuleInit(): Promise<void> {
    await this.catchUp();
    this.loop = new BackgroundLoop('Reading changes to tokens and names', { gapMs: READ_EVERY_MS, idleMs: 0 }, () =>
      this.catchUp().then(
        () => 'again',
        (error: unknown) => {
          // Backing off through an outage would delay the first revocation after it.
          if (isUnavailable(error)) return 'again';
          throw error;
        },
      ),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop?.stop();
  }

  /** Until a transaction commits, other requests still read the old row and would cache it again. */
  afterCommit({ queryRunner }: EntityManager, invalidate: () => void): void {
    if (queryRunner?.isTransactionActive) {
      this.awaitingCommit.set(queryRunner, [...(this.awaitingCommit.get(queryRunner) ?? []), invalidate]);
    } else {
      invalidate();
    }
  }

  private async catchUp(): Promise<void> {
    const until = { steady: performance.now() + TRUSTED_FOR_MS, wall: Date.now() + TRUSTED_FOR_MS };
    const { token, player, label } = await this.changes.read();
    this.profiles.invalidate(player);
    this.labels.invalidate(label);
    this.callers.invalidate(token);
    this.trustedUntil = until;
    this.watches.checkDue();
    await this.changes.pruneIfDue();
  }
}

import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { END_IF_ABANDONED, type Database } from '@outflank/database';
import { BackgroundLoop, holdProjections, readApplied } from '@outflank/event-store';
import { gameStream, type RulesLoader } from '@outflank/games';
import type { Setup } from '@outflank/rules';
import { ANALYTICS, type AnalyticsProjection } from './analytics-projection';

const BATCH_GAMES = 50;
/** Another node, which lacks a plugin, may leave more at any time. */
const TIMING = { gapMs: 250, idleMs: 30_000 };

const SETUPS = `
  SELECT data AS setup
  FROM (SELECT DISTINCT ON (rules_hash) game_id FROM stats_incomplete) one
  JOIN events ON stream = 'game/' || game_id AND version = 1`;

const NEXT = `
  SELECT game_id AS id FROM stats_incomplete WHERE rules_hash = ANY ($1) AND game_id <> ALL ($2::uuid[])
  LIMIT ${BATCH_GAMES}`;

/** Projects again the games that were projected without a plugin, once that is loaded. */
export class IncompleteGames implements OnApplicationBootstrap, OnModuleDestroy {
  /** Those in which a loaded plugin fails. It would fail again. */
  private readonly failed: string[] = [];
  private loop: BackgroundLoop | null = null;

  constructor(
    private readonly database: Database,
    private readonly rulesLoader: RulesLoader,
    private readonly projection: AnalyticsProjection,
  ) {}

  onApplicationBootstrap(): void {
    this.loop = new BackgroundLoop('Completing analytics', TIMING, async () =>
      (await this.completeSome()) ? 'again' : 'idle',
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop?.stop();
  }

  /** False if there were none. */
  async completeSome(): Promise<boolean> {
    const { pool, dataSource } = this.database;
    const hashes: string[] = [];
    for (const { setup } of (await pool.query<{ setup: Setup }>(SETUPS)).rows)
      if (await this.rulesLoader.rulesIfLoaded(setup)) hashes.push(setup.rulesHash);
    if (hashes.length === 0) return false;

    return dataSource.transaction(async (manager) => {
      await manager.query(END_IF_ABANDONED);
      await holdProjections(manager, [ANALYTICS]);
      const ids = (await manager.query<{ id: string }[]>(NEXT, [hashes, this.failed])).map(({ id }) => id);
      if (ids.length === 0) return false;
      await this.projection.applyAgain(ids, await readApplied(manager, ANALYTICS, ids.map(gameStream)), manager);
      const sql = 'SELECT game_id AS id FROM stats_incomplete WHERE game_id = ANY ($1)';
      this.failed.push(...(await manager.query<{ id: string }[]>(sql, [ids])).map(({ id }) => id));
      return true;
    });
  }
}

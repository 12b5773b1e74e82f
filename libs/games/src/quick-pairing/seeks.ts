import { Inject, Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import type { EntityManager } from 'typeorm';
import { ErasureSteps } from '../erasure/erasure-steps';
import { GAME_SETTINGS, type GameSettings } from '../settings';
import { SharedLock } from '../shared-lock';
import type { Pairing, Pool, Seek, WaitingSeek } from './seek';

const LOCK_CLASS = 0x7365656b;

const IS_LIVE = `renewed_at > now() - $1 * interval '1 ms'`;
const IS_WAITING = `pairing IS NULL AND ${IS_LIVE}
  AND EXISTS (SELECT FROM players WHERE id = player_id AND name IS NOT NULL AND NOT suspended)`;

const FIND = `SELECT pool, pairing, ${IS_LIVE} AS "isLive" FROM seeks WHERE player_id = $2`;

const ENTER = `
  INSERT INTO seeks VALUES ($1, $2, now(), now())
  ON CONFLICT (player_id) DO UPDATE SET pool = $2, renewed_at = now(), pairing = NULL,
    since = CASE WHEN seeks.pool = $2 AND seeks.pairing IS NULL THEN seeks.since ELSE now() END`;

const LONGEST_WAITING = `
  SELECT player_id AS id FROM seeks WHERE ${IS_WAITING} AND pool = $2 AND player_id <> $3 ORDER BY since LIMIT $4`;

const WAITING = `SELECT player_id AS "playerId", pool FROM seeks WHERE ${IS_WAITING} ORDER BY since, player_id`;

/** How a pool's players are seated under the variant's latest revision. */
export interface Seating {
  readonly pool: Pool;
  readonly seatCount: number;
  pair(playerIds: readonly string[]): Pairing;
}

/** The table of seeks. Entering, pairing and cancelling happen under one lock that all nodes share. */
@Injectable()
export class Seeks {
  private readonly lock: SharedLock;

  constructor(
    private readonly database: Database,
    erasure: ErasureSteps,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {
    this.lock = new SharedLock(database, LOCK_CLASS);
    erasure.add({ during: (id, manager) => manager.query('DELETE FROM seeks WHERE player_id = $1', [id]) });
  }

  async find(playerId: string, manager = this.database.dataSource.manager): Promise<Seek | null> {
    const [seek] = await manager.query<Seek[]>(FIND, [this.settings.seekMs, playerId]);
    return seek ?? null;
  }

  /** Puts the player in the pool, and pairs them if enough others wait. A seek that `keeps` accepts is left as it is. */
  enter(playerId: string, seating: Seating, keeps: (present: Seek | null) => boolean): Promise<Seek | null> {
    return this.locked(async (manager) => {
      const present = await this.find(playerId, manager);
      if (keeps(present)) return present;
      await manager.query(ENTER, [playerId, seating.pool]);
      return { pool: seating.pool, pairing: await this.pair(playerId, seating, manager), isLive: true };
    });
  }

  /** Gives back a seek that is already paired. */
  cancel(playerId: string): Promise<Seek | null> {
    return this.locked(async (manager) => {
      await manager.query('DELETE FROM seeks WHERE player_id = $1 AND pairing IS NULL', [playerId]);
      return this.find(playerId, manager);
    });
  }

  /** The longest wait first. They are few, since a pool that can fill a game is paired at once. */
  async waiting(): Promise<WaitingSeek[]> {
    return (await this.database.pool.query<WaitingSeek>(WAITING, [this.settings.seekMs])).rows;
  }

  async removePairing(gameId: string): Promise<void> {
    await this.database.pool.query(`DELETE FROM seeks WHERE pairing ->> 'gameId' = $1`, [gameId]);
  }

  /** Gives the ids of the games that the removed seeks were paired for. */
  async removeOlderThan(ms: number): Promise<string[]> {
    const sql = `DELETE FROM seeks WHERE NOT ${IS_LIVE} RETURNING pairing ->> 'gameId' AS id`;
    const { rows } = await this.database.pool.query<{ id: string | null }>(sql, [ms]);
    return [...new Set(rows.flatMap(({ id }) => id ?? []))];
  }

  private async pair(playerId: string, seating: Seating, manager: EntityManager): Promise<Pairing | null> {
    const { pool, seatCount } = seating;
    const values = [this.settings.seekMs, pool, playerId, seatCount - 1];
    const others = await manager.query<{ id: string }[]>(LONGEST_WAITING, values);
    if (others.length < seatCount - 1) return null;
    const ids = [playerId, ...others.map(({ id }) => id)];
    const pairing = seating.pair(ids);
    await manager.query('UPDATE seeks SET pairing = $2, renewed_at = now() WHERE player_id = ANY ($1)', [ids, pairing]);
    return pairing;
  }

  private locked<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    return this.lock.run('seeks', work);
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import type { EntityManager } from 'typeorm';
import { isId } from '../id';
import { IdentityCaches } from '../caches/identity-caches';
import { hashToken, newToken } from './token';

const MAX_SESSIONS = 50;

/** One of a player's tokens. */
export interface Session {
  readonly id: string;
  /** ISO 8601, in UTC. */
  readonly createdAt: string;
  /** Such as `Firefox on Android`. */
  readonly device: string | null;
  /** Whether it is the token that asked. */
  readonly current: boolean;
}

/** A player, by the token that they sent. */
export interface SessionHolder {
  readonly playerId: string;
  readonly token: string;
}

const BEYOND_THE_NEWEST = 'id IN (SELECT id FROM sessions WHERE player_id = $1 ORDER BY created_at DESC OFFSET $2)';

/** Whatever takes a `manager` must run under the player's lock: see `Players.whileLocked`. */
@Injectable()
export class Sessions {
  private readonly caches: IdentityCaches;

  constructor(private readonly database: Database) {
    this.caches = IdentityCaches.of(database);
  }

  /** Newest first. */
  async list({ playerId, token }: SessionHolder): Promise<Session[]> {
    const { rows } = await this.database.pool.query<Omit<Session, 'createdAt'> & { createdAt: Date }>(
      `SELECT id, created_at AS "createdAt", device, token_hash = $2 AS current
       FROM sessions WHERE player_id = $1 ORDER BY created_at DESC`,
      [playerId, hashToken(token)],
    );
    return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
  }

  async idOf(manager: EntityManager, { playerId, token }: SessionHolder): Promise<string | undefined> {
    const [row] = await manager.query<{ id: string }[]>(
      'SELECT id FROM sessions WHERE player_id = $1 AND token_hash = $2',
      [playerId, hashToken(token)],
    );
    return row?.id;
  }

  /** Gives the new session's token. If that makes too many, the oldest ends. */
  async start(manager: EntityManager, playerId: string, device: string | null): Promise<string> {
    await this.endWhere(manager, playerId, BEYOND_THE_NEWEST, MAX_SESSIONS - 1);
    const token = newToken('player');
    await manager.query('INSERT INTO sessions (player_id, token_hash, device) VALUES ($1, $2, $3)', [
      playerId,
      hashToken(token),
      device,
    ]);
    return token;
  }

  /** The session keeps its id, so that a thief cannot escape its being ended. */
  async replaceToken(manager: EntityManager, old: string): Promise<string> {
    const [token, oldHash] = [newToken('player'), hashToken(old)];
    await manager.query('UPDATE sessions SET token_hash = $1 WHERE token_hash = $2', [hashToken(token), oldHash]);
    this.uncache(manager, [{ token_hash: oldHash }]);
    return token;
  }

  /** False if the player has no such session. */
  async end(manager: EntityManager, playerId: string, id: string): Promise<boolean> {
    return isId(id) && (await this.endWhere(manager, playerId, 'id = $2', id)) > 0;
  }

  async endAll(manager: EntityManager, playerId: string, { except }: { except?: string } = {}): Promise<void> {
    await this.endWhere(manager, playerId, 'id IS DISTINCT FROM $2', except ?? null);
  }

  /** Has this node look the player's tokens up again, once the transaction commits. */
  async uncacheAll(manager: EntityManager, playerId: string): Promise<void> {
    this.uncache(manager, await manager.query('SELECT token_hash FROM sessions WHERE player_id = $1', [playerId]));
  }

  private async endWhere(manager: EntityManager, playerId: string, condition: string, value: unknown): Promise<number> {
    const [ended] = await manager.query<[{ token_hash: string }[], number]>(
      `DELETE FROM sessions WHERE player_id = $1 AND ${condition} RETURNING token_hash`,
      [playerId, value],
    );
    this.uncache(manager, ended);
    return ended.length;
  }

  private uncache(manager: EntityManager, rows: readonly { token_hash: string }[]): void {
    this.caches.afterCommit(manager, () => this.caches.callers.invalidate(rows.map((row) => row.token_hash)));
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { isId, type LockedPlayer } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import type { EntityManager } from 'typeorm';
import { usernameKey } from './username';

export interface Login {
  readonly playerId: string;
  readonly username: string;
  readonly passwordHash: string;
}

const LOGINS = 'SELECT player_id AS "playerId", username, password_hash AS "passwordHash" FROM logins';

const usernameTaken = (): Refused =>
  new Refused({ code: 'username-taken', detail: 'Another player has this username. Choose another, or sign in.' });

/** Usernames and hashes of passwords. Nothing here is cached. */
@Injectable()
export class Logins {
  private readonly manager: EntityManager;

  constructor(database: Database) {
    this.manager = database.dataSource.manager;
  }

  /** Those of these players who have a login. */
  async heldBy(playerIds: readonly string[]): Promise<Set<string>> {
    const logins = await this.manager.query<Pick<Login, 'playerId'>[]>(
      'SELECT player_id AS "playerId" FROM logins WHERE player_id = ANY ($1)',
      [playerIds.filter(isId)],
    );
    return new Set(logins.map(({ playerId }) => playerId));
  }

  async of(playerId: string, manager = this.manager): Promise<Login | undefined> {
    return (await manager.query<Login[]>(`${LOGINS} WHERE player_id = $1`, [playerId]))[0];
  }

  async named(username: string, manager = this.manager): Promise<Login | undefined> {
    return (await manager.query<Login[]>(`${LOGINS} WHERE username_key = $1`, [usernameKey(username)]))[0];
  }

  async set({ id, manager }: LockedPlayer, username: string, passwordHash: string): Promise<void> {
    // Asked first, or two players who swap usernames would wait for each other's rows.
    const holder = await this.named(username, manager);
    if (holder && holder.playerId !== id) throw usernameTaken();
    await this.remove(id, manager);
    // Not left to the constraint, whose error would put the username in Postgres's own log.
    const added = await manager.query<unknown[]>(
      'INSERT INTO logins VALUES ($1, $2, $3, $4) ON CONFLICT (username_key) DO NOTHING RETURNING player_id',
      [id, username, usernameKey(username), passwordHash],
    );
    if (added.length === 0) throw usernameTaken();
  }

  async remove(playerId: string, manager: EntityManager): Promise<void> {
    await manager.query('DELETE FROM logins WHERE player_id = $1', [playerId]);
  }
}

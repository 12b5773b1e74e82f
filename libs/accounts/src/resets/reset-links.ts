import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { hashToken, newToken, type LockedPlayer } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import type { EntityManager } from 'typeorm';

const ISSUE = `
  INSERT INTO reset_links VALUES ($1, $2, now() + interval '24 hours')
  ON CONFLICT (player_id) DO UPDATE SET token_hash = excluded.token_hash, expires_at = excluded.expires_at
  RETURNING expires_at AS "expiresAt"`;

const FIND = `
  SELECT player_id AS "playerId", expires_at AS "expiresAt" FROM reset_links WHERE token_hash = $1 AND expires_at > now()`;

export const linkExpired = (): Refused =>
  new Refused({
    code: 'link-expired',
    detail:
      'This reset link has been used or replaced, is over a day old, or is incomplete. Ask an admin for a new one.',
  });

/** A player has at most one. */
@Injectable()
export class ResetLinks {
  private readonly manager: EntityManager;

  constructor(database: Database) {
    this.manager = database.dataSource.manager;
  }

  async issue({ id, manager }: LockedPlayer): Promise<{ token: string; expiresAt: Date }> {
    const token = newToken('reset');
    const [{ expiresAt }] = await manager.query<[{ expiresAt: Date }]>(ISSUE, [id, hashToken(token)]);
    return { token, expiresAt };
  }

  async get(token: string, manager = this.manager): Promise<{ playerId: string; expiresAt: Date }> {
    const [link] = await manager.query<{ playerId: string; expiresAt: Date }[]>(FIND, [hashToken(token)]);
    if (!link) throw linkExpired();
    return link;
  }

  async remove(playerId: string, manager: EntityManager): Promise<void> {
    await manager.query('DELETE FROM reset_links WHERE player_id = $1', [playerId]);
  }
}

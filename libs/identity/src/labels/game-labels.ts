import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import type { EntityManager, Repository } from 'typeorm';
import type { ChangedKeys } from '../caches/identity-changes';
import { IdentityCaches } from '../caches/identity-caches';
import { isId } from '../id';
import { requireName } from '../name';
import { GameLabelEntity } from './game-label.entity';

/** The names that people give to games. They stay out of the log, so that they can be erased. */
@Injectable()
export class GameLabels {
  private readonly rows: Repository<GameLabelEntity>;
  private readonly caches: IdentityCaches;

  constructor(private readonly database: Database) {
    this.rows = database.dataSource.getRepository(GameLabelEntity);
    this.caches = IdentityCaches.of(database);
  }

  /** Stores nothing for an erased player, whose token another node may still accept for a few seconds. */
  async set(gameId: string, name: string, createdBy: string): Promise<void> {
    requireName(name);
    await this.database.pool.query(
      `INSERT INTO game_labels (game_id, name, created_by) SELECT $1::uuid, $2::text, $3::uuid
       WHERE (SELECT name IS NULL FROM players WHERE id = $3 FOR SHARE) IS NOT TRUE
       ON CONFLICT (game_id) DO UPDATE SET name = excluded.name, created_by = excluded.created_by`,
      [gameId, name, createdBy],
    );
    this.caches.labels.invalidate([gameId]);
  }

  /** Gives a game another's label, if that has one. The copy keeps its author, and is erased with them. */
  async copy(fromGameId: string, toGameId: string): Promise<string | null> {
    const { rows } = await this.database.pool.query<{ name: string }>(
      `INSERT INTO game_labels (game_id, name, created_by) SELECT $2::uuid, l.name, l.created_by FROM game_labels l
       WHERE l.game_id = $1 AND (SELECT name IS NULL FROM players WHERE id = l.created_by FOR SHARE) IS NOT TRUE
       RETURNING name`,
      [fromGameId, toGameId],
    );
    this.caches.labels.invalidate([toGameId]);
    return rows[0]?.name ?? null;
  }

  async remove(gameId: string): Promise<void> {
    if (!isId(gameId)) return;
    await this.rows.delete({ gameId });
    this.caches.labels.invalidate([gameId]);
  }

  async get(gameId: string): Promise<string | null> {
    return (await this.caches.labels.get(gameId)) ?? null;
  }

  /** Undefined unless `get` would need no query. */
  cached(gameId: string): string | null | undefined {
    return this.caches.labels.cached(gameId);
  }

  /** Saves the first lookup for a game whose id nobody else knows yet. */
  noteUnlabelled(newGameId: string): void {
    this.caches.labels.set(newGameId, null);
  }

  /** Calls back with the games whose labels may have changed, on any node. Returns an unsubscribe. */
  onChange(listener: (gameIds: ChangedKeys) => void): () => void {
    return this.caches.labels.onInvalidate(listener);
  }

  /** Removes the labels that the player wrote, and those of these games. */
  async erase(playerId: string, gameIds: readonly string[], manager: EntityManager = this.rows.manager): Promise<void> {
    if (!isId(playerId)) return;
    const [erased] = await manager.query<[{ game_id: string }[], number]>(
      'DELETE FROM game_labels WHERE created_by = $1 OR game_id = ANY($2) RETURNING game_id',
      [playerId, gameIds.filter(isId)],
    );
    this.caches.afterCommit(manager, () => this.caches.labels.invalidate(erased.map((row) => row.game_id)));
  }
}

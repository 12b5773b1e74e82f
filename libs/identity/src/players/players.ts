import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { ILike, MoreThan, type EntityManager, type Repository } from 'typeorm';
import { v7 as newId } from 'uuid';
import { Caches } from '../caches';
import { isId } from '../id';
import { requireName } from '../name';
import { hashToken, newToken } from '../tokens/token';
import { PlayerEntity } from './player.entity';

export interface Player {
  readonly id: string;
  /** Null once erased. */
  readonly name: string | null;
}

export interface PlayerWithToken {
  readonly id: string;
  readonly name: string;
  readonly token: string;
}

export interface PlayerSearch {
  /** Part of a name, in any case. */
  readonly name?: string;
  /** The `next` of the page before. */
  readonly after?: string;
  readonly limit: number;
}

export interface PlayerPage {
  readonly players: Player[];
  readonly next: string | null;
}

@Injectable()
export class Players {
  private readonly rows: Repository<PlayerEntity>;
  private readonly caches: Caches;

  constructor(private readonly database: Database) {
    this.rows = database.dataSource.getRepository(PlayerEntity);
    this.caches = Caches.of(database);
  }

  async register(name: string): Promise<PlayerWithToken> {
    requireName(name);
    const [id, token] = [newId(), newToken('player')];
    await this.rows.insert({ id, name, tokenHash: hashToken(token) });
    return { id, name, token };
  }

  async get(id: string): Promise<Player> {
    const name = (await this.names([id])).get(id);
    if (name === undefined) throw noSuchPlayer();
    return { id, name };
  }

  /** An erased player's name is null, and an unknown id is left out. */
  names(ids: readonly string[]): Promise<Map<string, string | null>> {
    return this.caches.names.getMany(ids, async (missing) => {
      const sql = 'SELECT id, name FROM players WHERE id = ANY($1)';
      const { rows } = await this.database.pool.query<Player>(sql, [missing.filter(isId)]);
      return new Map(rows.map(({ id, name }) => [id, name]));
    });
  }

  async exists(id: string): Promise<boolean> {
    return typeof (await this.names([id])).get(id) === 'string';
  }

  async search({ name = '', after, limit }: PlayerSearch): Promise<PlayerPage> {
    const rows = await this.rows.find({
      select: { id: true, name: true },
      where: { name: ILike(`%${name.replace(/[\\%_]/g, '\\$&')}%`), ...(after && { id: MoreThan(after) }) },
      order: { id: 'ASC' },
      take: limit + 1,
    });
    const players = rows.slice(0, limit).map((row) => ({ id: row.id, name: row.name }));
    return { players, next: rows.length > limit ? (players.at(-1)?.id ?? null) : null };
  }

  async replaceToken(id: string): Promise<PlayerWithToken> {
    const token = newToken('player');
    const before = await this.change(this.rows.manager, id, { tokenHash: hashToken(token) });
    if (!before?.name) throw noSuchPlayer();
    return { id, name: before.name, token };
  }

  /** Removes the name and the token. Does nothing to an unknown or erased player. */
  async erase(id: string, manager: EntityManager = this.rows.manager): Promise<void> {
    await this.change(manager, id, { name: null, tokenHash: null });
  }

  /** Gives the row as it was, or null if there was no player to change. */
  private async change(outer: EntityManager, id: string, changes: Partial<PlayerEntity>): Promise<PlayerEntity | null> {
    if (!isId(id)) return null;
    return outer.transaction(async (manager) => {
      const before = await manager.findOne(PlayerEntity, { where: { id }, lock: { mode: 'pessimistic_write' } });
      if (!before?.name) return null;
      await manager.update(PlayerEntity, { id }, changes);
      this.caches.afterCommit(manager, () => {
        this.caches.names.forget(id);
        if (before.tokenHash) this.caches.callers.forget(before.tokenHash);
      });
      return before;
    });
  }
}

function noSuchPlayer(): Refused {
  return new Refused({ code: 'not-found', detail: 'No player has this id. Check it against the one you were given.' });
}

import { Injectable } from '@nestjs/common';
import { Database, END_IF_ABANDONED } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { IsNull, MoreThan, Not, Raw, type EntityManager, type Repository } from 'typeorm';
import { v7 as newId } from 'uuid';
import { IdentityCaches } from '../identity-caches';
import { isId } from '../id';
import { requireName } from '../name';
import { patternFor } from '../name-pattern';
import { batchedLookup } from '../batched-lookup';
import { hashToken, newToken } from '../tokens/token';
import { PlayerEntity } from './player.entity';
import { shownPlayer, type Player, type Profile } from './profile';

export interface PlayerWithToken extends Player {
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

const PROFILES = `
  SELECT id AS key, json_build_object('name', name, 'engine', engine, 'suspended', suspended) AS value
  FROM players WHERE id = ANY($1)`;

@Injectable()
export class Players {
  private readonly rows: Repository<PlayerEntity>;
  private readonly caches: IdentityCaches;
  private readonly lookUp: (id: string) => Promise<Profile | undefined>;

  constructor(database: Database) {
    this.rows = database.dataSource.getRepository(PlayerEntity);
    this.caches = IdentityCaches.of(database);
    const profileOf = batchedLookup<Profile>(database, PROFILES);
    this.lookUp = (id) => (isId(id) ? profileOf(id) : Promise.resolve(undefined));
  }

  async register(name: string, { engine = false } = {}): Promise<PlayerWithToken> {
    requireName(name);
    const [id, token] = [newId(), newToken('player')];
    await this.rows.insert({ id, name, engine, tokenHash: hashToken(token) });
    return { ...shownPlayer(id, { name, engine }), name, token };
  }

  async get(id: string): Promise<Player> {
    const profile = (await this.profiles([id])).get(id);
    if (!profile) throw noSuchPlayer();
    return shownPlayer(id, profile);
  }

  /** An unknown id is left out. Another node's change shows within 5 s. */
  async profiles(ids: readonly string[]): Promise<Map<string, Profile>> {
    const profiles = await Promise.all(ids.map((id) => this.caches.profiles.get(id, this.lookUp)));
    const found = new Map<string, Profile>();
    ids.forEach((id, index) => {
      const profile = profiles[index];
      if (profile) found.set(id, profile);
    });
    return found;
  }

  /** An erased player's name is null, and an unknown id is left out. */
  async names(ids: readonly string[]): Promise<Map<string, string | null>> {
    return new Map(Array.from(await this.profiles(ids), ([id, { name }]) => [id, name]));
  }

  async search({ name = '', after, limit }: PlayerSearch): Promise<PlayerPage> {
    const matching = Raw((column) => `${column} ~ :pattern`, { pattern: patternFor(name) });
    const rows = await this.rows.find({
      select: { id: true, name: true },
      where: { name: matching, ...(after && { id: MoreThan(after) }) },
      order: { id: 'ASC' },
      take: limit + 1,
    });
    const players = rows.slice(0, limit).map((row) => ({ id: row.id, name: row.name }));
    return { players, next: rows.length > limit ? (players.at(-1)?.id ?? null) : null };
  }

  async replaceToken(id: string): Promise<PlayerWithToken> {
    const token = newToken('player');
    if (isId(id) && (await this.rows.existsBy({ id, name: Not(IsNull()), tokenHash: IsNull() }))) {
      const detail = 'This player comes from an import, and is no account. They can register one of their own.';
      throw new Refused({ code: 'forbidden', detail });
    }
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
      await manager.query(END_IF_ABANDONED);
      const before = await manager.findOne(PlayerEntity, { where: { id }, lock: { mode: 'pessimistic_write' } });
      if (!before?.name) return null;
      await manager.update(PlayerEntity, { id }, changes);
      this.caches.afterCommit(manager, () => {
        this.caches.profiles.invalidate(id);
        if (before.tokenHash) this.caches.callers.invalidate(before.tokenHash);
      });
      return before;
    });
  }
}

function noSuchPlayer(): Refused {
  return new Refused({ code: 'not-found', detail: 'No player has this id. Check it against the one you were given.' });
}

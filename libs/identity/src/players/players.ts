import { Injectable } from '@nestjs/common';
import { Database, END_IF_ABANDONED } from '@outflank/database';
import type { EntityManager } from 'typeorm';
import { v7 as newId } from 'uuid';
import type { ChangedKeys } from '../caches/identity-changes';
import { IdentityCaches } from '../caches/identity-caches';
import { isId } from '../id';
import { requireName } from '../name';
import { Sessions, type SessionHolder } from '../tokens/sessions';
import { refuseImported } from './imported-players';
import { PlayerEntity } from './player.entity';
import { shownPlayer, type Player, type Profile } from './profile';
import { noSuchPlayer, playerSuspended, unknownToken } from './refusals';

export interface PlayerWithToken extends Player {
  readonly name: string;
  readonly token: string;
}

/** A player who has not been erased, and the transaction that holds their row. */
export interface LockedPlayer extends Profile {
  readonly id: string;
  readonly name: string;
  readonly manager: EntityManager;
}

@Injectable()
export class Players {
  private readonly manager: EntityManager;
  private readonly caches: IdentityCaches;
  private readonly sessions: Sessions;

  constructor(database: Database) {
    this.manager = database.dataSource.manager;
    this.caches = IdentityCaches.of(database);
    this.sessions = new Sessions(database);
  }

  async register(name: string, options: { engine?: boolean; device?: string | null } = {}): Promise<PlayerWithToken> {
    requireName(name);
    const { engine = false, device = null } = options;
    const player = { id: newId(), name, engine };
    return this.manager.transaction(async (manager) => {
      await manager.query('INSERT INTO players (id, name, engine) VALUES ($1, $2, $3)', [player.id, name, engine]);
      return withToken(player, await this.sessions.start(manager, player.id, device));
    });
  }

  async get(id: string): Promise<Player> {
    const profile = (await this.profiles([id])).get(id);
    if (!profile) throw noSuchPlayer();
    return shownPlayer(id, profile);
  }

  /** An unknown id is left out. Another node's change shows within 5 s. */
  async profiles(ids: readonly string[]): Promise<Map<string, Profile>> {
    const cached = this.cachedProfiles(ids);
    if (cached) return cached;
    const profiles = await Promise.all(ids.map((id) => this.caches.profiles.get(id)));
    const found = new Map<string, Profile>();
    ids.forEach((id, index) => {
      const profile = profiles[index];
      if (profile) found.set(id, profile);
    });
    return found;
  }

  /** Undefined unless `profiles` would need no query. */
  cachedProfiles(ids: readonly string[]): Map<string, Profile> | undefined {
    return this.caches.profiles.allCached(ids);
  }

  /** Calls back with the players whose profiles may have changed, on any node. Returns an unsubscribe. */
  onChange(listener: (ids: ChangedKeys) => void): () => void {
    return this.caches.profiles.onInvalidate(listener);
  }

  /** An erased player's name is null, and an unknown id is left out. */
  async names(ids: readonly string[]): Promise<Map<string, string | null>> {
    return new Map(Array.from(await this.profiles(ids), ([id, { name }]) => [id, name]));
  }

  async rename(id: string, name: string): Promise<Player> {
    requireName(name);
    return this.whileLocked(id, async (player) => {
      await this.change(player.manager, id, { name });
      return shownPlayer(id, { ...player, name });
    });
  }

  /** The sessions stay, and work again once the suspension is lifted. */
  setSuspended(id: string, suspended: boolean): Promise<void> {
    return this.whileLocked(id, async ({ manager }) => {
      refuseImported(id);
      await this.change(manager, id, { suspended });
      await this.sessions.uncacheAll(manager, id);
    });
  }

  /** Ends every session, and starts one. */
  replaceToken(id: string): Promise<PlayerWithToken> {
    return this.whileLocked(id, async (player) => {
      refuseImported(id);
      await this.sessions.endAll(player.manager, id);
      return withToken(player, await this.sessions.start(player.manager, id, null));
    });
  }

  replaceOwnToken(holder: SessionHolder): Promise<PlayerWithToken> {
    return this.whileSignedIn(holder, async (player) =>
      withToken(player, await this.sessions.replaceToken(player.manager, holder.token)),
    );
  }

  /** Removes the name and the sessions. Does nothing to an unknown or erased player. */
  async erase(id: string, outer = this.manager): Promise<void> {
    await outer.transaction(async (manager) => {
      if (!(await lock(manager, id))) return;
      await this.change(manager, id, { name: null, suspended: false });
      await this.sessions.endAll(manager, id);
    });
  }

  /** Every change to a player, their login or their sessions runs here, so that such changes take turns. */
  whileLocked<T>(id: string, work: (player: LockedPlayer) => Promise<T>, ifGone = noSuchPlayer): Promise<T> {
    return this.manager.transaction(async (manager) => {
      const player = await lock(manager, id);
      if (!player) throw ifGone();
      return work(player);
    });
  }

  /** Checks the token afresh, since a node's cache accepts an ended one for a few seconds more. */
  whileSignedIn<T>(holder: SessionHolder, work: (player: LockedPlayer, sessionId: string) => Promise<T>): Promise<T> {
    const checked = async (player: LockedPlayer): Promise<T> => {
      const sessionId = await this.sessions.idOf(player.manager, holder);
      if (sessionId === undefined) throw unknownToken();
      if (player.suspended) throw playerSuspended();
      return work(player, sessionId);
    };
    return this.whileLocked(holder.playerId, checked, unknownToken);
  }

  private async change(manager: EntityManager, id: string, changes: Partial<Profile>): Promise<void> {
    await manager.update(PlayerEntity, { id }, changes);
    this.caches.afterCommit(manager, () => this.caches.profiles.invalidate([id]));
  }
}

async function lock(manager: EntityManager, id: string): Promise<LockedPlayer | null> {
  if (!isId(id)) return null;
  await manager.query(END_IF_ABANDONED);
  const row = await manager.findOne(PlayerEntity, { where: { id }, lock: { mode: 'pessimistic_write' } });
  return row?.name ? { id, name: row.name, engine: row.engine, suspended: row.suspended, manager } : null;
}

function withToken(player: Pick<LockedPlayer, 'id' | 'name' | 'engine'>, token: string): PlayerWithToken {
  return { ...shownPlayer(player.id, player), name: player.name, token };
}

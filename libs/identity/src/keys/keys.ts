import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { In, IsNull, Not, type Repository } from 'typeorm';
import { v7 as newId } from 'uuid';
import { IdentityCaches } from '../caches/identity-caches';
import { isId } from '../id';
import { invalidField, requireName } from '../name';
import { hashToken, newToken } from '../tokens/token';
import { KEY_ROLES, KeyEntity, type KeyRole } from './key.entity';

export interface NewKey {
  readonly role: KeyRole;
  readonly name: string;
}

export interface Key extends NewKey {
  readonly id: string;
  /** ISO 8601, in UTC. */
  readonly createdAt: string;
}

export interface IssuedKey extends Key {
  readonly token: string;
}

/** The keys of admins and analysts. `new Keys(database)` works without Nest. */
@Injectable()
export class Keys {
  private readonly rows: Repository<KeyEntity>;
  private readonly caches: IdentityCaches;

  constructor(database: Database) {
    this.rows = database.dataSource.getRepository(KeyEntity);
    this.caches = IdentityCaches.of(database);
  }

  async create({ role, name }: NewKey): Promise<IssuedKey> {
    if (!KEY_ROLES.includes(role)) throw invalidField('role', `one of ${KEY_ROLES.join(', ')}`);
    requireName(name);
    const token = newToken('key');
    const row = this.rows.create({ id: newId(), role, name, tokenHash: hashToken(token), createdAt: new Date() });
    await this.rows.insert(row);
    return { ...toKey(row), token };
  }

  /** The keys that still work, oldest first. */
  async list(): Promise<Key[]> {
    return (await this.rows.find({ where: { tokenHash: Not(IsNull()) }, order: { id: 'ASC' } })).map(toKey);
  }

  /** By id. A revoked key keeps its name. */
  async namesOf(ids: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.rows.findBy({ id: In([...new Set(ids)].filter(isId)) });
    return new Map(rows.map(({ id, name }) => [id, name]));
  }

  async revoke(id: string): Promise<void> {
    const key = isId(id) ? await this.rows.findOneBy({ id }) : null;
    if (!key?.tokenHash) {
      throw new Refused({ code: 'not-found', detail: 'No working key has this id. List the keys to find it.' });
    }
    await this.rows.update({ id }, { tokenHash: null });
    this.caches.callers.invalidate([key.tokenHash]);
  }
}

function toKey({ id, role, name, createdAt }: KeyEntity): Key {
  return { id, role, name, createdAt: createdAt.toISOString() };
}

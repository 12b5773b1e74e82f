import { timingSafeEqual } from 'node:crypto';
import type { Database } from '@outflank/database';
import { IdentityCaches } from '../identity-caches';
import { batchedLookup } from '../batched-lookup';
import type { Caller } from './caller';
import { hashToken, kindOfToken, type TokenKind } from './token';

/** The actor id of the admin token that the server was started with. */
export const ROOT_ADMIN_ID = '00000000-0000-4000-8000-000000000000';

const ROOT_ADMIN: Caller = { role: 'admin', id: ROOT_ADMIN_ID };

const PLAYERS = `
  SELECT token_hash AS key,
    json_strip_nulls(json_build_object('role', 'player', 'id', player_id, 'suspended', nullif(suspended, false))) AS value
  FROM sessions JOIN players ON players.id = player_id WHERE token_hash = ANY($1)`;

const KEYS = `
  SELECT token_hash AS key, json_build_object('role', role, 'id', id) AS value FROM api_keys WHERE token_hash = ANY($1)`;

export class Authenticator {
  private readonly caches: IdentityCaches;
  private readonly rootHash: Buffer;
  private readonly lookUp: Record<TokenKind, (tokenHash: string) => Promise<Caller | undefined>>;

  constructor(database: Database, adminToken: string) {
    if (adminToken.trim() === '') throw new Error('The admin token must not be empty.');
    this.caches = IdentityCaches.of(database);
    this.rootHash = Buffer.from(hashToken(adminToken));
    this.lookUp = {
      player: batchedLookup(database, PLAYERS),
      key: batchedLookup(database, KEYS),
    };
  }

  async identify(token: string): Promise<Caller | null> {
    const tokenHash = hashToken(token);
    if (timingSafeEqual(Buffer.from(tokenHash), this.rootHash)) return ROOT_ADMIN;

    const kind = kindOfToken(token);
    if (!kind) return null;
    return (await this.caches.callers.get(tokenHash, this.lookUp[kind])) ?? null;
  }
}

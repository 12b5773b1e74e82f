import { timingSafeEqual } from 'node:crypto';
import type { Database } from '@outflank/database';
import { Caches } from '../caches';
import type { Caller } from './caller';
import { hashToken, kindOfToken } from './token';

/** The actor id of the admin token that the server was started with. */
export const ROOT_ADMIN_ID = '00000000-0000-4000-8000-000000000000';

const ROOT_ADMIN: Caller = { role: 'admin', id: ROOT_ADMIN_ID };

const LOOKUPS = {
  player: `SELECT 'player' AS role, id FROM players WHERE token_hash = $1`,
  key: 'SELECT role, id FROM api_keys WHERE token_hash = $1',
};

export class Authenticator {
  private readonly caches: Caches;
  private readonly rootHash: Buffer;

  constructor(
    private readonly database: Database,
    adminToken: string,
  ) {
    if (adminToken.trim() === '') throw new Error('The admin token must not be empty.');
    this.caches = Caches.of(database);
    this.rootHash = Buffer.from(hashToken(adminToken));
  }

  async identify(token: string): Promise<Caller | null> {
    const tokenHash = hashToken(token);
    if (timingSafeEqual(Buffer.from(tokenHash), this.rootHash)) return ROOT_ADMIN;

    const kind = kindOfToken(token);
    if (!kind) return null;
    const load = async () => (await this.database.pool.query<Caller>(LOOKUPS[kind], [tokenHash])).rows[0];
    return (await this.caches.callers.get(tokenHash, load)) ?? null;
  }
}

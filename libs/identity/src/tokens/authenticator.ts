import type { Database } from '@outflank/database';
import { IdentityCaches } from '../caches/identity-caches';
import type { OnTokenEnd } from '../caches/token-watches';
import type { Caller } from './caller';
import { hashToken, kindOfToken } from './token';

/** The actor id of the admin token that the server was started with. */
export const ROOT_ADMIN_ID = '00000000-0000-4000-8000-000000000000';

const ROOT_ADMIN: Caller = { role: 'admin', id: ROOT_ADMIN_ID };

export class Authenticator {
  private readonly caches: IdentityCaches;
  private readonly rootHash: string;

  constructor(database: Database, adminToken: string) {
    if (adminToken.trim() === '') throw new Error('The admin token must not be empty.');
    this.caches = IdentityCaches.of(database);
    this.rootHash = hashToken(adminToken);
  }

  async identify(token: string): Promise<Caller | null> {
    const tokenHash = hashToken(token);
    // How long it takes to compare two hashes says nothing about a token.
    if (tokenHash === this.rootHash) return ROOT_ADMIN;
    if (!kindOfToken(token)) return null;
    const { callers } = this.caches;
    return callers.cached(tokenHash) ?? (await callers.get(tokenHash)) ?? null;
  }

  /** Calls back once, within 5 s of the token's end or its player's suspension on any node. Returns an unsubscribe. */
  watch(token: string, onEnd: OnTokenEnd): () => void {
    const tokenHash = hashToken(token);
    return tokenHash === this.rootHash ? () => undefined : this.caches.watches.add(tokenHash, onEnd);
  }
}

import type { Connection } from './connection';
import type { Schemas } from './types';

/** The keys of admins and analysts. All but `me` are for an admin. */
export class Keys {
  constructor(private readonly connection: Connection) {}

  me(): Promise<Schemas['OwnKeyDto']> {
    return this.connection.call((http) => http.GET('/v1/keys/me'), { expect: 'role' });
  }

  list(): Promise<Schemas['KeyListDto']> {
    return this.connection.call((http) => http.GET('/v1/keys'), { expect: 'keys' });
  }

  /** The token is shown this once. */
  create(body: Schemas['CreateKeyDto']): Promise<Schemas['IssuedKeyDto']> {
    return this.connection.call((http) => http.POST('/v1/keys', { body }), { expect: 'token', once: true });
  }

  async revoke(id: string): Promise<void> {
    await this.connection.call((http) => http.DELETE('/v1/keys/{id}', { params: { path: { id } } }), { once: true });
  }
}

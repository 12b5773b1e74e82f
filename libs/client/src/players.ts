import type { Connection } from './connection';
import type { Player, Schemas } from './types';

export class Players {
  constructor(private readonly connection: Connection) {}

  /** The token is shown this once. */
  register(name: string, options: { engine?: boolean } = {}): Promise<Schemas['PlayerWithTokenDto']> {
    return this.connection.call((http) => http.POST('/v1/players', { body: { name, ...options } }), {
      expect: 'token',
      once: true,
    });
  }

  me(): Promise<Player> {
    return this.connection.call((http) => http.GET('/v1/players/me'), { expect: 'id' });
  }

  get(id: string): Promise<Player> {
    return this.connection.call((http) => http.GET('/v1/players/{id}', { params: { path: { id } } }), { expect: 'id' });
  }

  /** This client's own token stops working. */
  replaceMyToken(): Promise<Schemas['PlayerWithTokenDto']> {
    return this.connection.call((http) => http.POST('/v1/players/me/token'), { expect: 'token', once: true });
  }

  async eraseMe(): Promise<void> {
    await this.connection.call((http) => http.DELETE('/v1/players/me'), { once: true });
  }
}

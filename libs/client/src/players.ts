import type { Connection } from './connection';
import type { Player, QueryOf, Schemas } from './types';

const withId = (id: string) => ({ params: { path: { id } } });

export class Players {
  constructor(private readonly connection: Connection) {}

  /** The token is shown this once. */
  register(name: string, options: { engine?: boolean } = {}): Promise<Schemas['PlayerWithTokenDto']> {
    return this.connection.call((http) => http.POST('/v1/players', { body: { name, ...options } }), {
      expect: 'token',
      once: true,
    });
  }

  me(): Promise<Schemas['OwnPlayerDto']> {
    return this.connection.call((http) => http.GET('/v1/players/me'), { expect: 'id' });
  }

  get(id: string): Promise<Player> {
    return this.connection.call((http) => http.GET('/v1/players/{id}', withId(id)), { expect: 'id' });
  }

  /** `me` renames the caller. Any other id is for an admin. */
  rename(id: string, name: string): Promise<Player> {
    return this.connection.call((http) => http.PATCH('/v1/players/{id}', { ...withId(id), body: { name } }), {
      expect: 'id',
    });
  }

  /** This client's own token stops working. */
  replaceMyToken(): Promise<Schemas['PlayerWithTokenDto']> {
    return this.connection.call((http) => http.POST('/v1/players/me/token'), { expect: 'token', once: true });
  }

  async eraseMe(): Promise<void> {
    await this.connection.call((http) => http.DELETE('/v1/players/me'), { once: true });
  }

  /** For an admin, as are all that follow. */
  search(query: QueryOf<'searchPlayers'> = {}): Promise<Schemas['PlayerPageDto']> {
    return this.connection.call((http) => http.GET('/v1/players', { params: { query } }), { expect: 'players' });
  }

  async suspend(id: string): Promise<void> {
    await this.connection.call((http) => http.PUT('/v1/players/{id}/suspension', withId(id)));
  }

  async liftSuspension(id: string): Promise<void> {
    await this.connection.call((http) => http.DELETE('/v1/players/{id}/suspension', withId(id)));
  }

  /** Ends all the player's sessions, and starts one. */
  replaceToken(id: string): Promise<Schemas['PlayerWithTokenDto']> {
    return this.connection.call((http) => http.POST('/v1/players/{id}/token', withId(id)), {
      expect: 'token',
      once: true,
    });
  }

  async erase(id: string): Promise<void> {
    await this.connection.call((http) => http.DELETE('/v1/players/{id}', withId(id)));
  }
}

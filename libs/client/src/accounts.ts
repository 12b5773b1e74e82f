import { Connection } from './connection';
import type { Schemas } from './types';

export class Accounts {
  /** Never retries, since the person who typed a password should hear at once that they must wait. */
  private readonly passwords: Connection;

  constructor(private readonly connection: Connection) {
    this.passwords = new Connection({ ...connection.options, retry: { forMs: 0 } });
  }

  /** A change needs `currentPassword`, and ends the other sessions. */
  setLogin(body: Schemas['SetLoginDto']): Promise<Schemas['OwnPlayerDto']> {
    return this.passwords.call((http) => http.PUT('/v1/players/me/login', { body }), { expect: 'id' });
  }

  signIn(body: Schemas['SignInDto']): Promise<Schemas['SignedInDto']> {
    return this.passwords.call((http) => http.POST('/v1/sessions', { body }), { expect: 'token' });
  }

  sessions(): Promise<Schemas['SessionListDto']> {
    return this.connection.call((http) => http.GET('/v1/sessions'), { expect: 'sessions' });
  }

  /** This client's own token stops working. */
  signOut(): Promise<void> {
    return this.endSession('current');
  }

  endOtherSessions(): Promise<void> {
    return this.endSession('others');
  }

  async endSession(id: string): Promise<void> {
    await this.connection.call((http) => http.DELETE('/v1/sessions/{id}', { params: { path: { id } } }), {
      once: true,
    });
  }

  /** For an admin. */
  createResetLink(id: string): Promise<Schemas['IssuedResetLinkDto']> {
    return this.connection.call((http) => http.POST('/v1/players/{id}/reset-link', { params: { path: { id } } }), {
      expect: 'token',
      once: true,
    });
  }

  checkResetLink(token: string): Promise<Schemas['CheckedResetLinkDto']> {
    return this.connection.call((http) => http.POST('/v1/resets/check', { body: { token } }), { expect: 'player' });
  }

  resetLogin(body: Schemas['ResetLoginDto']): Promise<Schemas['SignedInDto']> {
    return this.passwords.call((http) => http.POST('/v1/resets', { body }), { expect: 'token' });
  }
}

export type Role = 'player' | 'admin' | 'analyst';

/** Who holds a token. The id is a player's or a key's. */
export interface Caller {
  readonly role: Role;
  readonly id: string;
  readonly suspended?: true;
}

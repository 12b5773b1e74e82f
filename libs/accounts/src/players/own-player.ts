import { shownPlayer, type LockedPlayer, type Player } from '@outflank/identity';

/** A player as only they and the admins see them. */
export interface OwnPlayer extends Player {
  /** Null for a guest. */
  readonly username: string | null;
}

export interface SignedIn {
  readonly token: string;
  readonly player: OwnPlayer;
}

export const ownPlayer = (player: LockedPlayer, username: string): OwnPlayer => ({
  ...shownPlayer(player.id, player),
  username,
});

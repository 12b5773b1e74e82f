export interface LobbyFilter {
  readonly status?: string;
  readonly variant?: string;
  readonly gameType?: string;
  readonly origin?: string;
  /** The whole label, exactly. */
  readonly name?: string;
  /** Part of the label or of a seated player's name, in any case. */
  readonly search?: string;
  /** The id of a player who has a seat. */
  readonly player?: string;
  /** The id of a player for whom a seat is reserved. */
  readonly reservedFor?: string;
  /** The id of the player on turn. */
  readonly turn?: string;
  /** The `cursor` of the last game on the page before. */
  readonly after?: string;
  readonly limit: number;
}

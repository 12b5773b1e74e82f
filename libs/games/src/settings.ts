export const GAME_SETTINGS = Symbol('game settings');

const HOUR_MS = 3_600_000;

export interface GameSettings {
  /** False for a private server that no player uses. It runs no clock and no bot, and its time is not uptime. */
  readonly hostsPlay: boolean;
  /** A game that has not started expires after this much uptime with no event. */
  readonly waitingMs: number;
  /** An untimed game can be claimed after this much uptime with no move. */
  readonly claimMs: number;
  /** A seek lapses this long after it was renewed. A background tab's timers may fire only once a minute. */
  readonly seekMs: number;
  /** A node that has not reached the database for this long is stalled. */
  readonly stallMs: number;
}

export const DEFAULT_GAME_SETTINGS: GameSettings = {
  hostsPlay: true,
  waitingMs: 24 * HOUR_MS,
  claimMs: 72 * HOUR_MS,
  seekMs: 75_000,
  stallMs: 1000,
};

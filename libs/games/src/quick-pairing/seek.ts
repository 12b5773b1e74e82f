import type { Seat } from '@outflank/rules';

export interface TimeControl {
  readonly initialSeconds: number;
  readonly incrementSeconds: number;
}

/** Players are paired only within a pool. It names no revision, so publishing one does not split it. */
export interface Pool {
  readonly variant: string;
  /** Null leaves it as the variant has it. */
  readonly clock: TimeControl | null;
  readonly rated: boolean;
}

/** Enough for any node to make the game, or to finish making it. */
export interface Pairing {
  readonly gameId: string;
  readonly revision: number;
  readonly reserved: Readonly<Record<Seat, string>>;
}

/** A player's request for a game. Each player has at most one. */
export interface Seek {
  readonly pool: Pool;
  readonly pairing: Pairing | null;
  /** Whether it was renewed or paired within a seek's lifetime. */
  readonly isLive: boolean;
}

export const overridesOf = ({ clock }: { readonly clock?: object | null }): { clock?: object } =>
  clock ? { clock } : {};

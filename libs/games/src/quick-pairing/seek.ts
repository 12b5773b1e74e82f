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

export interface WaitingSeek {
  readonly playerId: string;
  readonly pool: Pool;
}

/** Where others than this player wait, in the order of the seeks. */
export function poolsOf(seeks: readonly WaitingSeek[], exceptPlayerId?: string): (Pool & { waiting: number })[] {
  const pools = new Map<string, Pool & { waiting: number }>();
  for (const { playerId, pool } of seeks) {
    // As jsonb, equal pools have their keys in one order.
    const key = JSON.stringify(pool);
    if (playerId !== exceptPlayerId) pools.set(key, { ...pool, waiting: (pools.get(key)?.waiting ?? 0) + 1 });
  }
  return [...pools.values()];
}

export const overridesOf = ({ clock }: { readonly clock?: object | null }): { clock?: object } =>
  clock ? { clock } : {};

/** A move that is not known to be stored, and the position that it was made in. */
export interface UnsentMove {
  readonly move: string;
  readonly ply: number;
  readonly version: number;
}

const keyOf = (gameId: string): string => `outflank.unsent-move.${gameId}`;

/** It is kept for the tab, since a player whose page seems stuck will reload it. */
export function keepUnsentMove(gameId: string, unsent: UnsentMove): void {
  try {
    sessionStorage.setItem(keyOf(gameId), JSON.stringify(unsent));
  } catch {
    // Storage was refused. The move is still sent for as long as the page lasts.
  }
}

export function readUnsentMove(gameId: string): UnsentMove | null {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(gameId)) ?? 'null') as UnsentMove | null;
  } catch {
    return null;
  }
}

/** A later move may have taken its place, and stays. */
export function forgetUnsentMove(gameId: string, { ply }: UnsentMove): void {
  if (readUnsentMove(gameId)?.ply === ply) sessionStorage.removeItem(keyOf(gameId));
}

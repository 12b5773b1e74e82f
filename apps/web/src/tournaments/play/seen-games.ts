import type { GameState } from '@outflank/client';

type Status = GameState['status'];

const keyOf = (gameId: string): string => `outflank.seen.${gameId}`;
const inMemory = new Map<string, Status>();

/** How a game stood when this tab last showed it. Each tab has its own, so a forgotten one cannot act for the rest. */
export function statusSeen(gameId: string): string | null {
  try {
    return inMemory.get(gameId) ?? sessionStorage.getItem(keyOf(gameId));
  } catch {
    return null;
  }
}

export function markSeen(gameId: string, status: Status): void {
  inMemory.set(gameId, status);
  try {
    sessionStorage.setItem(keyOf(gameId), status);
  } catch {
    // Storage was refused, so the mark lasts as long as the page.
  }
}

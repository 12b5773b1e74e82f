import { useEffect, useState } from 'react';
import { serverNow } from '../session/server';
import type { LiveGame } from './use-live-game';

/** A working server ends the turn sooner than this after its deadline. */
const OVERDUE_MS = 1000;

/** What the seat on turn has left, or null where no deadline runs. */
export type TimeLeft = { readonly ms: number; readonly isCounting: boolean; readonly isUnknown: boolean } | null;

/** Only the server can end a game, and it gives back what it loses, so the count stops while it takes no moves. */
export function useTimeLeft({ state: { clock, turn, legalMoves }, isDisconnected }: LiveGame): TimeLeft {
  const deadline = clock?.deadline ?? null;
  const isCounting = !isDisconnected && legalMoves !== null;
  const [tick, setTick] = useState<{ deadline: string; leftMs: number }>();
  useEffect(() => {
    if (deadline === null || !isCounting) return undefined;
    const timer = setInterval(() => setTick({ deadline, leftMs: Date.parse(deadline) - serverNow() }), 100);
    return () => clearInterval(timer);
  }, [deadline, isCounting]);
  if (!clock || deadline === null || turn === null) return null;
  const allowed = clock.firstMoveMs?.[turn] ?? clock.remainingMs[turn] ?? 0;
  const left = tick?.deadline === deadline ? Math.min(allowed, tick.leftMs) : allowed;
  const isOverdue = left < -OVERDUE_MS || (left <= 0 && !isCounting);
  return { ms: Math.max(0, left), isCounting, isUnknown: isOverdue || isDisconnected };
}

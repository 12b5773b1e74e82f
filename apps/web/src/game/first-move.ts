import type { GameState } from '@outflank/client';

const MIN_SECONDS = 60;
const SHARE_OF_CLOCK = 0.1;

/** How long a first move may take in a new game that starts like this one. An untimed game ignores it. */
export function firstMoveSecondsFor(start: Pick<GameState, 'clock'> | undefined): number {
  const initialMs = Math.max(0, ...Object.values(start?.clock?.remainingMs ?? {}));
  return Math.max(MIN_SECONDS, Math.round((initialMs * SHARE_OF_CLOCK) / 1000));
}

/** Whether the clock of the seat on turn has yet to start. The deadline is then that of its first move. */
export const awaitsFirstMove = ({ clock, turn }: Pick<GameState, 'clock' | 'turn'>): boolean =>
  turn !== null && clock?.firstMoveMs?.[turn] !== undefined;

import { turnFieldsOf, type GameEvent } from './events';
import type { GameType } from './game-type';

/** Whether the turn in which `ply` was made is still going on after `event`, which is that ply or a later event. */
export function turnGoesOn(ply: GameEvent, event: GameEvent, gameType: Pick<GameType, 'endsTurn'>): boolean {
  const { next } = turnFieldsOf(event);
  if (next === undefined) return true;
  if (next !== turnFieldsOf(ply).seat) return false;
  return event.type === 'SeatEliminated' || !gameType.endsTurn?.(ply, event);
}

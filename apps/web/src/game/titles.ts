import { isEvent, isOfferedDraw } from '@outflank/client';
import { nameOf } from '../boards/seats';
import type { LiveGame } from './use-live-game';

/** The tab's title for a game that has started. What calls for the player comes first, where a narrow tab shows it. */
export function playingTitle({ state, isDisconnected }: LiveGame, mySeats: readonly string[]): string {
  const names = Object.values(state.seats).map(nameOf).join(' – ');
  if (state.turn === null || isDisconnected || mySeats.length === 0) return names;
  const isMyTurn = mySeats.includes(state.turn);
  if (isOfferedDraw(state, mySeats)) return `Draw offered${isMyTurn ? ', your turn' : ''}: ${names}`;
  if (isMyTurn) return `Your turn: ${names}`;
  return state.ply === 0 ? `Started: ${names}` : names;
}

export function waitingTitle({ state, history }: LiveGame, playerId: string | undefined): string {
  if (state.status !== 'waiting') return 'Called off';
  const last = history.events.at(-1);
  const newcomer = last && isEvent(last, 'PlayerJoined') ? state.seats[last.data.seat] : null;
  const seats = Object.values(state.seats);
  const taken = seats.filter(Boolean).length;
  if (!newcomer || newcomer.id === playerId || taken < 2) return 'Waiting for players';
  return `${nameOf(newcomer)} joined (${taken} of ${seats.length})`;
}

import type { PublicEvent } from '@outflank/event-store';
import { isEvent, turnFieldsOf, type Result, type Seat } from '@outflank/rules';

/** All that a tournament needs to know of a game that has ended. */
export interface GameEnding {
  readonly gameId: string;
  readonly result: Result;
  /** The type of the command that ended it. */
  readonly command: string;
  readonly seated: readonly Seat[];
  /** The seat that was last on turn. Null if the game never started. */
  readonly onTurn: Seat | null;
}

/** Null if these events do not end the game. It needs no game type, so a missing plugin holds up no result. */
export function endingIn(gameId: string, events: readonly PublicEvent[]): GameEnding | null {
  const seated = new Set<Seat>();
  let onTurn: Seat | null = null;
  for (const event of events) {
    onTurn = turnFieldsOf(event).next ?? onTurn;
    if (isEvent(event, 'PlayerJoined')) seated.add(event.data.seat);
    if (isEvent(event, 'PlayerLeft')) seated.delete(event.data.seat);
    if (isEvent(event, 'GameEnded'))
      return { gameId, result: event.data, command: event.command.type, seated: [...seated], onTurn };
  }
  return null;
}

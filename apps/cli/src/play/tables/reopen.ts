import type { PlayedGame } from '@outflank/records';
import { composeRules, deadlineOf, findEvent, fold, isCutShort } from '@outflank/rules';
import type { Catalogue, GameEvent, Recorded, Result, Seat } from '@outflank/rules';

export interface Reopened {
  readonly commands: readonly Recorded[];
  readonly turn: Seat | null;
  /** The ending that cut the game short, if one did. */
  readonly leftOut: Result | null;
}

/** A game from a file, made ready to go on at `now`: without an ending that its rules did not give, and with no time lost. */
export function reopened({ rules, commands, game }: PlayedGame, catalogue: Catalogue, now: number): Reopened {
  const leftOut = game.result && isCutShort(game.result) ? game.result : null;
  const end = leftOut ? commands.findIndex(({ events }) => findEvent(events, 'GameEnded')) : commands.length;
  const kept = commands.slice(0, end);
  const events = kept.flatMap((command) => command.events);
  const open = fold(null, events, composeRules(catalogue, rules).gameType);
  const { turn, clock } = open;
  if (turn === null || !clock) return { commands: kept, turn, leftOut };

  // Every deadline moves by the same span, so that the events still follow from one another.
  const span = now + (clock.remainingMs[turn] ?? 0) - deadlineOf(open);
  const later = (event: GameEvent): GameEvent => {
    const { deadline } = event.data as { deadline?: string | null };
    if (!deadline) return event;
    return { ...event, data: { ...event.data, deadline: new Date(Date.parse(deadline) + span).toISOString() } };
  };
  return { commands: kept.map((command) => ({ ...command, events: command.events.map(later) })), turn, leftOut };
}

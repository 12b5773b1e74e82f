import type { PlayedGame } from '@outflank/records';
import { chargedUntil, composeRules, findEvent, fold, isCutShort } from '@outflank/rules';
import type { Catalogue, Game, GameEvent, RecordedCommand, Result, Seat } from '@outflank/rules';

export interface Reopened {
  readonly commands: readonly RecordedCommand[];
  readonly turn: Seat | null;
  /** The result that cut the game short, if there was one. */
  readonly removedResult: Result | null;
}

/**
 * Prepares a game from a file to continue at `now`. It drops an early ending, such as a resignation, and restarts the
 * clocks.
 */
export function reopened({ rules, commands, game }: PlayedGame, catalogue: Catalogue, now: number): Reopened {
  const removedResult = game.result && isCutShort(game.result) ? game.result : null;
  const end = removedResult ? commands.findIndex(({ events }) => findEvent(events, 'GameEnded')) : commands.length;
  const kept = commands.slice(0, end);
  const events = kept.flatMap((command) => command.events);
  const open = fold(null, events, composeRules(catalogue, rules).gameType);
  return { commands: withClocksFrom(now, kept, open), turn: open.turn, removedResult };
}

/** The commands that led to `game`, changed so that the turn's time starts to run at `now`. */
export function withClocksFrom(
  now: number,
  commands: readonly RecordedCommand[],
  game: Game,
): readonly RecordedCommand[] {
  if (game.turn === null || !game.clock) return commands;
  // Every deadline shifts by the same amount, so that the events stay consistent.
  const span = now - chargedUntil(game);
  const later = (event: GameEvent): GameEvent => {
    const { deadline } = event.data as { deadline?: string | null };
    if (!deadline) return event;
    return { ...event, data: { ...event.data, deadline: new Date(Date.parse(deadline) + span).toISOString() } };
  };
  return commands.map((command) => ({ ...command, events: command.events.map(later) }));
}

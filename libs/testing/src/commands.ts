import type { Actor, Command, Seat } from '@outflank/rules';

/** Each seat is held by a player of the same name, so `by: 'white'` is whoever holds White. */
export interface CommandOptions {
  readonly by?: Actor;
}

/** A command whose actor, unless it is given, is the player on turn. */
export type ScenarioCommand = (onTurn: Actor) => Command & { readonly afterMs?: number };

/** A move, by the player on turn unless `by` names another. Each seat is held by a player of its own name. */
export const play =
  (move: string, { by, expectedVersion }: CommandOptions & { expectedVersion?: number } = {}): ScenarioCommand =>
  (onTurn) => ({ type: 'Play', actor: by ?? onTurn, move, expectedVersion });

/** A pass, by the player on turn unless `by` names another. */
export const pass =
  ({ by, expectedVersion }: CommandOptions & { expectedVersion?: number } = {}): ScenarioCommand =>
  (onTurn) => ({ type: 'Pass', actor: by ?? onTurn, expectedVersion });

const seatCommand =
  (type: 'Join' | 'Leave' | 'Resign') =>
  (actor: string, seat?: Seat): ScenarioCommand =>
  () => ({ type, actor, seat });

/** The player takes a seat. */
export const join = seatCommand('Join');
/** The player gives up a seat before the start. */
export const leave = seatCommand('Leave');
/** The player resigns. */
export const resign = seatCommand('Resign');

/** The player gives a seat to the bot `random`. */
export const seatBot =
  (actor: string, seat?: Seat): ScenarioCommand =>
  () => ({ type: 'SeatBot', actor, seat, bot: { id: 'random', version: 1 } });

/** The server's command that ends a turn which has run out of time. */
export const timeout = (): ScenarioCommand => () => ({ type: 'Timeout', actor: null });

/** Gives a command this many seconds after the previous one. The time starts at 0, and only this advances it. */
export const after =
  (seconds: number, command: ScenarioCommand | string): ScenarioCommand =>
  (onTurn) => ({ ...commandOf(command)(onTurn), afterMs: Math.round(seconds * 1000) });

/** A bare string is a move, or `pass`. */
export const commandOf = (command: ScenarioCommand | string): ScenarioCommand =>
  typeof command !== 'string' ? command : command === 'pass' ? pass() : play(command);

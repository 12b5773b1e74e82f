import type { Actor, Command, Seat } from '@outflank/rules';

/** Each seat is held by a player of the same name, so `by: 'white'` is whoever holds White. */
export interface Caller {
  readonly by?: Actor;
}

/** A command whose actor, unless it is given, is the player on turn. */
export type Step = (onTurn: Actor) => Command;

export const play =
  (move: string, { by, expectedVersion }: Caller & { expectedVersion?: number } = {}): Step =>
  (onTurn) => ({ type: 'Play', actor: by ?? onTurn, move, expectedVersion });

export const pass =
  ({ by, expectedVersion }: Caller & { expectedVersion?: number } = {}): Step =>
  (onTurn) => ({ type: 'Pass', actor: by ?? onTurn, expectedVersion });

const aboutSeat =
  (type: 'Join' | 'Leave' | 'Resign') =>
  (actor: string, seat?: Seat): Step =>
  () => ({ type, actor, seat });

export const join = aboutSeat('Join');
export const leave = aboutSeat('Leave');
export const resign = aboutSeat('Resign');

/** A bare string is a move, or `pass`. */
export const stepOf = (step: Step | string): Step =>
  typeof step !== 'string' ? step : step === 'pass' ? pass() : play(step);

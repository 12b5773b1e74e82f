import type { Actor, Command, Seat } from '@outflank/rules';

/** Each seat is held by a player of the same name, so `by: 'white'` is whoever holds White. */
export interface Caller {
  readonly by?: Actor;
}

/** A command whose actor, unless it is given, is the player on turn. */
export type Step = (onTurn: Actor) => Command & { readonly afterMs?: number };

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

export const seatBot =
  (actor: string, seat?: Seat): Step =>
  () => ({ type: 'SeatBot', actor, seat, bot: { id: 'random', version: 1 } });

export const timeout = (): Step => () => ({ type: 'Timeout', actor: null });

/** The same step, so long after the one before. Otherwise time stands still, at the start of 1970. */
export const after =
  (seconds: number, step: Step | string): Step =>
  (onTurn) => ({ ...stepOf(step)(onTurn), afterMs: Math.round(seconds * 1000) });

/** A bare string is a move, or `pass`. */
export const stepOf = (step: Step | string): Step =>
  typeof step !== 'string' ? step : step === 'pass' ? pass() : play(step);

import { turnFieldsOf, type GameEvent, type Seat } from '../events';

export interface TimeControl {
  readonly initialMs: number;
  /** Added after each of a seat's turns. */
  readonly incrementMs: number;
  /** Whether two turns in a row earn two increments. Version 1 of `clock` gives one. */
  readonly countsEveryTurn?: boolean;
}

/** A game's clocks, as of its last event. */
export interface Clock {
  readonly remainingMs: Readonly<Record<Seat, number>>;
  /** When the seat on turn runs out of time. Null once the game is over. */
  readonly deadline: string | null;
  /** The seats whose clocks wait for their first move, and the time that each has left to make it. */
  readonly firstMoveMs?: Readonly<Record<Seat, number>>;
}

/** The fields of a game that its clock depends on. */
export interface Timed {
  readonly turn: Seat | null;
  readonly clock: Clock | null;
}

/* eslint-disable no-restricted-globals -- These convert a time that was given, and never read one. */
const timeOf = (text: string): number => Date.parse(text);
const textOf = (time: number): string => new Date(time).toISOString();
/* eslint-enable no-restricted-globals */

/** In milliseconds since 1970, as `now` is. Infinity where no clock runs. */
export const deadlineOf = ({ clock }: Timed): number => (clock?.deadline ? timeOf(clock.deadline) : Infinity);

export const isLate = (game: Timed, now: number): boolean => now >= deadlineOf(game);

/** Whether the seat on turn has yet to make the first move that starts its clock. */
export const awaitsFirstMove = ({ turn, clock }: Timed): boolean =>
  turn !== null && clock?.firstMoveMs?.[turn] !== undefined;

const timeFor = (clock: Clock | null, seat: Seat | null): number =>
  seat === null ? 0 : (clock?.firstMoveMs?.[seat] ?? clock?.remainingMs[seat] ?? 0);

/** When the clocks were last recorded. The seat on turn has not been charged for the time since. */
export const chargedUntil = (game: Timed): number => deadlineOf(game) - timeFor(game.clock, game.turn);

export function fullClock({ initialMs }: TimeControl, seats: readonly Seat[], firstMoveMs?: number): Clock {
  const each = (ms: number): Record<Seat, number> => Object.fromEntries(seats.map((seat) => [seat, ms]));
  return { remainingMs: each(initialMs), deadline: null, ...(firstMoveMs && { firstMoveMs: each(firstMoveMs) }) };
}

export const postponed = (clock: Clock, ms: number): Clock => ({
  ...clock,
  deadline: clock.deadline && textOf(timeOf(clock.deadline) + ms),
});

/** The clock that an event records, if it records one. */
export function clockIn({ data }: GameEvent): Clock | null {
  const { remainingMs, deadline = null, firstMoveMs } = data as Partial<Clock>;
  if (!remainingMs) return null;
  return firstMoveMs ? { remainingMs, deadline, firstMoveMs } : { remainingMs, deadline };
}

/**
 * Charges the seat on turn up to `now`, and writes the clocks on each event that says who is next. `increments` has,
 * for each event, what the seat that was on turn gains by it.
 */
export function withClocks(
  events: GameEvent[],
  before: Timed & { clock: Clock },
  increments: readonly number[],
  now: number,
): GameEvent[] {
  const remainingMs = { ...before.clock.remainingMs };
  const firstMoveMs = new Map(Object.entries(before.clock.firstMoveMs ?? {}));
  let { turn } = before;
  // Two nodes may differ by a moment, and time must not run backwards between them.
  const time = turn === null ? now : Math.max(now, chargedUntil(before));
  if (turn !== null) {
    const left = Math.max(0, deadlineOf(before) - time);
    if (!firstMoveMs.has(turn)) remainingMs[turn] = left;
    else if (events[0] && turnFieldsOf(events[0]).ply !== undefined) firstMoveMs.delete(turn);
    else firstMoveMs.set(turn, left);
  }
  const waiting = firstMoveMs.size > 0 && { firstMoveMs: Object.fromEntries(firstMoveMs) };
  return events.map((event, index) => {
    const { next } = turnFieldsOf(event);
    if (next === undefined) return event;
    if (turn !== null) remainingMs[turn] = (remainingMs[turn] ?? 0) + (increments[index] ?? 0);
    turn = next;
    const deadline = next === null ? null : textOf(time + (firstMoveMs.get(next) ?? remainingMs[next] ?? 0));
    return { ...event, data: { ...event.data, remainingMs: { ...remainingMs }, deadline, ...waiting } };
  });
}

/** When a stored command was decided, worked back from the clocks that it left. */
export function decidedAt(before: Timed, events: readonly GameEvent[]): number {
  const event = events.find(clockIn);
  const clock = event && clockIn(event);
  if (!clock) return 0;
  const { next = null } = turnFieldsOf(event);
  if (next !== null) return chargedUntil({ turn: next, clock });
  return before.turn === null ? 0 : deadlineOf(before) - timeFor(clock, before.turn);
}

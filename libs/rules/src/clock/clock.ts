import { turnFieldsOf, type GameEvent, type Seat } from '../events';

export interface TimeControl {
  readonly initialMs: number;
  /** Added after each of a seat's turns. */
  readonly incrementMs: number;
}

/** A game's clocks, as of its last event. */
export interface Clock {
  readonly remainingMs: Readonly<Record<Seat, number>>;
  /** When the seat on turn runs out of time. Null once the game is over. */
  readonly deadline: string | null;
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

export const fullClock = ({ initialMs }: TimeControl, seats: readonly Seat[]): Clock => ({
  remainingMs: Object.fromEntries(seats.map((seat) => [seat, initialMs])),
  deadline: null,
});

/** The clock that an event records, if it records one. */
export function clockIn({ data }: GameEvent): Clock | null {
  const { remainingMs, deadline = null } = data as Partial<Clock>;
  return remainingMs ? { remainingMs, deadline } : null;
}

/** Charges the seat on turn up to `now`, and writes the clocks on each event that says who is next. */
export function withClocks(
  events: GameEvent[],
  before: Timed & { clock: Clock },
  { incrementMs }: TimeControl,
  now: number,
): GameEvent[] {
  const remainingMs = { ...before.clock.remainingMs };
  let { turn } = before;
  // Two nodes may differ by a moment, and time must not run backwards between them.
  const time = turn === null ? now : Math.max(now, deadlineOf(before) - (remainingMs[turn] ?? 0));
  if (turn !== null) remainingMs[turn] = Math.max(0, deadlineOf(before) - time);
  return events.map((event) => {
    const { next } = turnFieldsOf(event);
    if (next === undefined) return event;
    if (turn !== null && next !== null && next !== turn && event.type !== 'SeatEliminated')
      remainingMs[turn] = (remainingMs[turn] ?? 0) + incrementMs;
    turn = next;
    const deadline = next === null ? null : textOf(time + (remainingMs[next] ?? 0));
    return { ...event, data: { ...event.data, remainingMs: { ...remainingMs }, deadline } };
  });
}

/** When a stored command was decided, worked back from the clocks that it left. */
export function decidedAt(before: Timed, events: readonly GameEvent[]): number {
  const event = events.find(clockIn);
  const clock = event && clockIn(event);
  if (!clock) return 0;
  const { next = null } = turnFieldsOf(event);
  const [running, turn] = next === null ? [before, before.turn] : [{ turn: next, clock }, next];
  return turn === null ? 0 : deadlineOf(running) - (clock.remainingMs[turn] ?? 0);
}

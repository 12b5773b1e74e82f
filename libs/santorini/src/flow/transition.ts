import { gameEnded, type GameEvent, type Result, type Seat } from '@outflank/rules';
import { eventOf } from '../events';
import type { Stage } from '../stage';
import { applyEffect, type Effect, type Turn } from '../turn/effect';
import { updateCardStates, type SantoriniState } from './state';

/** The seat on turn and the stage after a command. */
export interface NextStage {
  readonly next: Seat | null;
  readonly stage: Stage;
  readonly result?: Result;
  /** What happens on the way there. */
  readonly events?: readonly GameEvent[];
}

/** A command's result, before its events get their ply and stage. */
export interface Transition extends NextStage {
  readonly events: readonly GameEvent[];
}

export const endedWith = (result: Result): NextStage => ({ next: null, stage: { kind: 'end' }, result });

export const precededBy = (events: readonly GameEvent[], next: NextStage): Transition => ({
  ...next,
  events: next.events ? [...events, ...next.events] : events,
});

export function eventsOf(before: Turn, effects: readonly Effect[]): GameEvent[] {
  let turn = before;
  return effects.map((effect) => eventOf(effect, (turn = applyEffect(turn, effect)).board));
}

/** Updates the cards' states first, since the next stage may depend on them. */
export function transitionOf(
  after: SantoriniState,
  events: readonly GameEvent[],
  nextStage: (game: SantoriniState) => NextStage,
  finished?: Turn,
): Transition {
  const { game, events: states } = updateCardStates(after, finished);
  return precededBy([...events, ...states], nextStage(game));
}

/** Adds the command to the first event and the stage to the last. The kernel's own events always get `next`. */
export function toEvents({ events, next, stage, result }: Transition, command: object): GameEvent[] {
  // The mover's clock gains its increment where `next` first changes, which an elimination must not be.
  const isNextEarly = events.some(({ type }) => type === 'SeatEliminated');
  const stamped = events.map(({ type, data }, index) => ({
    type,
    data: {
      ...(index === 0 && command),
      ...data,
      ...((type === 'TurnPassed' || type === 'SeatEliminated' || (index === 0 && isNextEarly)) && { next }),
      ...(index === events.length - 1 && { next, stage }),
    },
  }));
  return result ? [...stamped, gameEnded(result)] : stamped;
}

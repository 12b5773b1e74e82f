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
}

/** A command's result, before its events get their ply and stage. */
export interface Transition extends NextStage {
  readonly events: readonly GameEvent[];
}

export const endedWith = (result: Result): NextStage => ({ next: null, stage: { kind: 'end' }, result });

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
  return { ...nextStage(game), events: [...events, ...states] };
}

/** Adds the command to the first event and the stage to the last. A TurnPassed always gets `next`. */
export function toEvents({ events, next, stage, result }: Transition, command: object): GameEvent[] {
  const stamped = events.map(({ type, data }, index) => ({
    type,
    data: {
      ...(index === 0 && command),
      ...data,
      ...(type === 'TurnPassed' && { next }),
      ...(index === events.length - 1 && { next, stage }),
    },
  }));
  return result ? [...stamped, gameEnded(result)] : stamped;
}

import { gameEnded, type GameEvent, type Result, type Seat } from '@outflank/rules';
import { eventOf } from '../events';
import type { Stage } from '../stage';
import { applyEffect, type Effect, type Turn } from '../turn/effect';
import { remembered, type Table } from './table';

/** Who is to do what, once a command is done. */
export interface Next {
  readonly next: Seat | null;
  readonly stage: Stage;
  readonly result?: Result;
}

/** What a command brings about, before its events are given their ply and stage. */
export interface Sequel extends Next {
  readonly events: readonly GameEvent[];
}

export function wonBy(winners: readonly Seat[], reason: 'win-condition' | 'no-moves'): Next {
  return { next: null, stage: { kind: 'end' }, result: { outcome: 'win', reason, winners, score: null } };
}

export function eventsOf(before: Turn, effects: readonly Effect[]): GameEvent[] {
  let turn = before;
  return effects.map((effect) => eventOf(effect, (turn = applyEffect(turn, effect)).board));
}

/** The cards remember first, since what comes next may depend on it. */
export function sequelOf(
  after: Table,
  events: readonly GameEvent[],
  onward: (table: Table) => Next,
  finished?: Turn,
): Sequel {
  const { table, events: states } = remembered(after, finished);
  return { ...onward(table), events: [...events, ...states] };
}

/** Puts the command on its first event and the stage on its last. A TurnPassed says who is next wherever it stands. */
export function framed({ events, next, stage, result }: Sequel, command: object): GameEvent[] {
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

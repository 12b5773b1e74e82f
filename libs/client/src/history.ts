import type { GameEvent } from './types';

/** What a history needs of an event. Those of a game, a stream or a file will do. */
export interface EventLike {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
  readonly state?: { readonly ply: number; readonly position: unknown } | undefined;
}

export interface Move {
  readonly ply: number;
  readonly seat: string;
  /** As Play takes it, or `pass`. */
  readonly move: string;
}

/** One command, and the state that it left. */
export interface Step<Event extends EventLike = GameEvent> {
  readonly events: readonly Event[];
  /** None for a start or a resignation, and several where the server passed for someone. */
  readonly moves: readonly Move[];
  readonly state: NonNullable<Event['state']>;
}

/** The play or pass that begins with this event. */
export function moveOf({ type, data }: EventLike): Move | null {
  const { ply, seat } = data;
  const move = type === 'TurnPassed' ? 'pass' : (data.move ?? data.square);
  return typeof ply === 'number' && typeof seat === 'string' && typeof move === 'string' ? { ply, seat, move } : null;
}

/** A game from its start, a command at a time. The states come with the events, so no rule is needed or applied. */
export class GameHistory<Event extends EventLike = GameEvent> {
  /** The first is the start. A game that has not started has none. */
  readonly steps: readonly Step<Event>[];

  constructor(readonly events: readonly Event[]) {
    const steps: Step<Event>[] = [];
    let from = 0;
    for (const [index, { state }] of events.entries()) {
      if (!state) continue;
      const own = events.slice(from, index + 1);
      if (state.position !== null) steps.push({ events: own, moves: own.flatMap((each) => moveOf(each) ?? []), state });
      from = index + 1;
    }
    this.steps = steps;
  }

  get moves(): Move[] {
    return this.steps.flatMap(({ moves }) => moves);
  }

  /** The step that made this ply, with 0 for the start. Undefined if the game has not got there. */
  atPly(ply: number): Step<Event> | undefined {
    return ply < 0 ? undefined : this.steps.find(({ state }) => state.ply >= ply);
  }
}

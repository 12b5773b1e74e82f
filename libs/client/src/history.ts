import { moveOf, type EventLike, type Move } from './moves';
import type { GameEvent } from './types';

/** One command, and the state that it left. */
export interface HistoryStep<Event extends EventLike = GameEvent> {
  readonly events: readonly Event[];
  /** None for a start, a resignation or a draw offer, and several where the server passed for someone. */
  readonly moves: readonly Move[];
  readonly state: NonNullable<Event['state']>;
}

/** A game from its start, a command at a time. The states come with the events, so no rule is needed or applied. */
export class GameHistory<Event extends EventLike = GameEvent> {
  /** The first is the start. A game that has not started has none. */
  readonly steps: readonly HistoryStep<Event>[];

  constructor(readonly events: readonly Event[]) {
    const steps: HistoryStep<Event>[] = [];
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

  /** The moves, with those of one turn together. */
  get turns(): Move[][] {
    const turns: Move[][] = [];
    let hasEnded = false;
    for (const { moves, state } of this.steps) {
      for (const move of moves) {
        const last = turns.at(-1);
        if (!hasEnded && last?.[0]?.seat === move.seat) last.push(move);
        else turns.push([move]);
        hasEnded = false;
      }
      hasEnded ||= state.midTurn === false;
    }
    return turns;
  }

  /** The step that made this ply, with 0 for the start. Undefined if the game has not got there. */
  atPly(ply: number): HistoryStep<Event> | undefined {
    return ply < 0 ? undefined : this.steps.find(({ state }) => state.ply >= ply);
  }
}

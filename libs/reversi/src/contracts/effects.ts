import { findEvent, isEvent, keysIn, memorize, turnFieldsOf } from '@outflank/rules';
import type { Clause, Outcome, Passed, Seat, Started, StateAfter } from '@outflank/rules';
import { CELLS } from '../board/cell';
import type { Position } from '../board/position';
import { begin, evolve, isSquaresChanged } from '../events';
import type { Reversi } from '../shape';
import { EFFECT_SLOTS, hasEffects } from '../slots';

/** The board after the ply itself and before any effect, which is what a placement's own clauses are about. */
export function boardBeforeEffects({ position, events: [first], after, slots }: Passed<Reversi>): Position {
  return (first && hasEffects(slots) ? evolve(position, first) : after.position).board;
}

/** The board as it was laid out, before any effect. */
export function boardAtStart({ events, after }: Started<Reversi>): Position {
  const started = findEvent(events, 'GameStarted');
  return (started ? begin(started.data) : after.position).board;
}

/** The state once the ply's effects have run, and before the server passes for anyone. */
export function afterEffects(passed: Passed<Reversi>): StateAfter<Reversi> {
  const { events, after, ply } = passed;
  if (after.ply === ply + 1) return after;
  const own = events.slice(
    0,
    events.findIndex((event, index) => index > 0 && turnFieldsOf(event).ply !== undefined),
  );
  const isOut = (seat: Seat): boolean =>
    own.some((event) => isEvent(event, 'SeatEliminated') && event.data.seat === seat);
  return {
    ...after,
    position: own.reduce(evolve, passed.position),
    memory: own.reduce(memorize, passed.memory),
    seats: passed.seats.filter((seat) => !isOut(seat)),
    ply: ply + 1,
    turn: own.map(turnFieldsOf)[0]?.next ?? null,
    result: null,
  };
}

function changesAreRecorded({ events, slots, after }: Outcome<Reversi>, from: Reversi['position']): boolean {
  if (!events.some(isSquaresChanged)) return true;
  let position = from;
  for (const event of events) {
    const { board } = position;
    position = evolve(position, event);
    if (!isSquaresChanged(event)) continue;
    const { module, changes } = event.data;
    const isActing = EFFECT_SLOTS.some((slot) => keysIn(slots, slot).includes(module));
    const areCells = changes.every(({ to }) => CELLS.includes(to));
    if (!isActing || !areCells || position.board.changedSince(board).length !== changes.length) return false;
  }
  return position.board.cells === after.position.board.cells;
}

const recorded = {
  id: 'effects-recorded',
  description:
    'Each further change to the board is recorded for a rule that has effects, with just the squares that changed.',
  onlyWith: EFFECT_SLOTS,
};

export const effectsRecorded: Clause<Passed<Reversi>> = {
  ...recorded,
  holds: (passed) => changesAreRecorded(passed, passed.position),
};

export const startEffectsRecorded: Clause<Started<Reversi>> = {
  ...recorded,
  holds: (started) => changesAreRecorded(started, { board: boardAtStart(started), placed: 0 }),
};

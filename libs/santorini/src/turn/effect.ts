import { memorize, type EventOf, type Memory, type Seat } from '@outflank/rules';
import type { Board } from '../board/board';
import { NOWHERE, type Space } from '../board/space';

/** One change to the board or to a written card's state, or the use of such a card's verb. Each is stored as the event of the same type. */
export type Effect =
  | { readonly type: 'WorkerPlaced' | 'WorkerRemoved'; readonly owner: Seat; readonly space: Space }
  | { readonly type: 'WorkerMoved' | 'WorkerForced'; readonly owner: Seat; readonly from: Space; readonly to: Space }
  | { readonly type: 'BlockBuilt' | 'DomeBuilt' | 'BlockRemoved'; readonly space: Space }
  | { readonly type: 'PowerUsed'; readonly card: string }
  | EventOf<'ModuleStateSet'>;

/** A worker's own move to another space. */
export interface Step {
  readonly from: Space;
  readonly to: Space;
  /** Levels up, or down if negative. */
  readonly rise: number;
}

/** One seat's turn so far. It follows from the events alone, and stays the same size however long a worker walks. */
export interface Turn {
  readonly seat: Seat;
  /** The board as the turn began. */
  readonly start: Board;
  readonly board: Board;
  /** The latest step. Its `to` is where the worker that moved stands. */
  readonly step: Step | null;
  /** The number of the worker that took it. */
  readonly stepper: number | null;
  readonly climbed: boolean;
  readonly descended: boolean;
  /** Where blocks and domes have gone, in order. */
  readonly built: readonly Space[];
  /** The latest worker to be forced. */
  readonly forced: Pick<Step, 'from' | 'to'> | null;
  /** The state of the written cards, in a game that has any. It is no part of a position. */
  readonly memory?: Memory | undefined;
}

export function newTurn(seat: Seat, board: Board): Turn {
  return {
    seat,
    start: board,
    board,
    step: null,
    stepper: null,
    climbed: false,
    descended: false,
    built: [],
    forced: null,
    memory: undefined,
  };
}

export function applyEffect(turn: Turn, effect: Effect): Turn {
  const { seat, start } = turn;
  let { board, step, stepper, climbed, descended, built, forced, memory } = turn;
  switch (effect.type) {
    case 'WorkerMoved':
      step = { from: effect.from, to: effect.to, rise: board.heightOf(effect.to) - board.heightOf(effect.from) };
      stepper = board.workerAt(effect.from)?.number ?? null;
      climbed ||= step.rise > 0;
      descended ||= step.rise < 0;
      board = board.withWorkerMoved(effect.owner, effect.from, effect.to);
      break;
    case 'WorkerForced':
      forced = effect;
      board = board.withWorkerMoved(effect.owner, effect.from, effect.to);
      break;
    case 'WorkerPlaced':
      board = board.withWorker(effect.owner, effect.space);
      break;
    case 'WorkerRemoved':
      board = board.withWorkerMoved(effect.owner, effect.space, NOWHERE);
      break;
    case 'BlockBuilt':
    case 'DomeBuilt':
      built = [...built, effect.space];
      board = effect.type === 'DomeBuilt' ? board.withDome(effect.space) : board.withBlocks(effect.space, 1);
      break;
    case 'BlockRemoved':
      board = board.withBlocks(effect.space, -1);
      break;
    case 'ModuleStateSet':
      memory &&= memorize(memory, effect);
      break;
    case 'PowerUsed':
  }
  return { seat, start, board, step, stepper, climbed, descended, built, forced, memory };
}

export const applyEffects = (turn: Turn, effects: readonly Effect[]): Turn => effects.reduce(applyEffect, turn);

/** Where the worker that last moved stands. */
export const moverOf = ({ step }: Turn): Space => step?.to ?? NOWHERE;

/** Where the seat's workers stand. */
export const ownSpaces = ({ board, seat }: Turn): Space[] => board.workersOf(seat).map(({ at }) => at);

/** Where the worker that did not move stands, if there is one. */
export const idlerOf = (turn: Turn): Space => ownSpaces(turn).find((space) => space !== moverOf(turn)) ?? NOWHERE;

/** Where the worker that last stepped stands, even if it has since been forced. */
export const workerOf = ({ stepper, board, seat }: Turn): Space =>
  board.workersOf(seat).find(({ number }) => number === stepper)?.at ?? NOWHERE;

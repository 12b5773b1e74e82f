import type { Seat } from '@outflank/rules';
import { Board, type Worker, type WrittenBoard } from '../board/board';
import { nameOf, type Space } from '../board/space';
import type { Turn } from './effect';

/** Keeps the worker's number, which a list of spaces would lose once the other worker is removed. */
type WrittenWorker = Omit<Worker, 'at'> & { readonly at: string };

interface WrittenMovement {
  readonly from: string;
  readonly to: string;
}

/** A turn so far, as a fork's GameStarted keeps it. */
export interface WrittenTurn extends Pick<Turn, 'climbed' | 'descended'> {
  readonly start: Omit<WrittenBoard, 'workers'> & { readonly workers: readonly WrittenWorker[] };
  readonly workers: readonly WrittenWorker[];
  readonly step: (WrittenMovement & { readonly rise: number }) | null;
  /** Only if the worker that stepped is no longer where its step ended. */
  readonly stepper?: number;
  readonly built: readonly string[];
  readonly forced: WrittenMovement | null;
}

const ownWorkerAt = (board: Board, seat: Seat, space: Space): number | null =>
  board.workersOf(seat).find(({ at }) => at === space)?.number ?? null;

export function writeTurn({ seat, start, board, step, stepper, climbed, descended, built, forced }: Turn): WrittenTurn {
  const workersOn = ({ workers }: Board) => workers.map((worker) => ({ ...worker, at: nameOf(worker.at) }));
  return {
    start: { ...start.write([]), workers: workersOn(start) },
    workers: workersOn(board),
    step: step && { from: nameOf(step.from), to: nameOf(step.to), rise: step.rise },
    ...(step && stepper !== null && ownWorkerAt(board, seat, step.to) !== stepper && { stepper }),
    climbed,
    descended,
    built: built.map(nameOf),
    forced: forced && { from: nameOf(forced.from), to: nameOf(forced.to) },
  };
}

export function readTurn(
  { start, workers, step, stepper, climbed, descended, built, forced }: WrittenTurn,
  seat: Seat,
  now: WrittenBoard,
): Turn {
  const read = Board.read(now);
  const spaceOf = (name: string): Space => read.spaceOf(name);
  const boardOf = ({ heights, domes }: Omit<WrittenBoard, 'workers'>, standing: readonly WrittenWorker[]): Board =>
    Board.read({ heights, domes, workers: {}, players: now.players }).withWorkers(
      standing.map(({ owner, number, at }) => ({ owner, number, at: spaceOf(at) })),
    );
  const board = boardOf(now, workers);
  return {
    seat,
    start: boardOf(start, start.workers),
    board,
    step: step && { from: spaceOf(step.from), to: spaceOf(step.to), rise: step.rise },
    stepper: stepper ?? (step && ownWorkerAt(board, seat, spaceOf(step.to))),
    climbed,
    descended,
    built: built.map(spaceOf),
    forced: forced && { from: spaceOf(forced.from), to: spaceOf(forced.to) },
  };
}

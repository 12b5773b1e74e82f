import type { Seat } from '@outflank/rules';
import { nameOf, NOWHERE, SIDE, spaceOf, SPACES, type Space } from './space';

/** The highest level of blocks. */
export const TOP = 3;

/** A worker, and where it stands. */
export interface Worker {
  readonly owner: Seat;
  /** From 0, in the order in which its owner placed them. */
  readonly number: number;
  readonly at: Space;
}

/** A board as events and the API write it. */
export interface WrittenBoard {
  readonly heights: readonly string[];
  readonly domes: readonly string[];
  readonly workers: Readonly<Record<Seat, readonly string[]>>;
}

/** Immutable. */
export class Board {
  static readonly empty = new Board(
    SPACES.map(() => 0),
    0,
    [],
  );

  private constructor(
    private readonly heights: readonly number[],
    /** One bit for each space. */
    private readonly domes: number,
    readonly workers: readonly Worker[],
  ) {}

  static read({ heights, domes, workers }: WrittenBoard): Board {
    return new Board(
      Array.from(heights.join(''), Number),
      domes.reduce((bits, name) => bits | (1 << spaceOf(name)), 0),
      Object.entries(workers).flatMap(([owner, names]) =>
        names.map((name, number) => ({ owner, number, at: spaceOf(name) })),
      ),
    );
  }

  write(seats: readonly Seat[]): WrittenBoard {
    return {
      heights: Array.from({ length: SIDE }, (_, row) => this.heights.slice(row * SIDE, (row + 1) * SIDE).join('')),
      domes: SPACES.filter((space) => this.hasDome(space))
        .map(nameOf)
        .sort(),
      workers: Object.fromEntries(seats.map((seat) => [seat, this.workersOf(seat).map(({ at }) => nameOf(at))])),
    };
  }

  heightOf(space: Space): number {
    return this.heights[space] ?? 0;
  }

  hasDome(space: Space): boolean {
    return (this.domes & (1 << space)) !== 0;
  }

  /** On the board, with neither a worker nor a dome. */
  isFree(space: Space): boolean {
    return space !== NOWHERE && !this.hasDome(space) && this.workerAt(space) === undefined;
  }

  workerAt(space: Space): Worker | undefined {
    for (const worker of this.workers) if (worker.at === space) return worker;
    return undefined;
  }

  /** A worker there who is not this seat's. */
  enemyAt(space: Space, seat: Seat): Worker | undefined {
    const worker = this.workerAt(space);
    return worker?.owner === seat ? undefined : worker;
  }

  workersOf(seat: Seat): Worker[] {
    return this.workers.filter(({ owner }) => owner === seat);
  }

  /** The same worker, wherever it stands on this board. */
  find({ owner, number }: Worker): Worker | undefined {
    return this.workers.find((worker) => worker.owner === owner && worker.number === number);
  }

  /** The spaces whose blocks or dome differ on another board. */
  rebuiltOn(other: Board): Space[] {
    return SPACES.filter(
      (space) => this.heightOf(space) !== other.heightOf(space) || this.hasDome(space) !== other.hasDome(space),
    );
  }

  /** Whether the two have the same blocks and domes. */
  hasTerrainOf(other: Board): boolean {
    if (this.domes !== other.domes) return false;
    return this.heights === other.heights || this.heights.every((height, space) => height === other.heights[space]);
  }

  /** The same for boards with the same blocks and domes. */
  terrainKey(): string {
    return String.fromCharCode(...this.heights) + String(this.domes);
  }

  withWorkers(workers: readonly Worker[]): Board {
    return new Board(this.heights, this.domes, workers);
  }

  withBlocks(space: Space, more: number): Board {
    return new Board(this.heights.with(space, this.heightOf(space) + more), this.domes, this.workers);
  }

  withDome(space: Space): Board {
    return new Board(this.heights, this.domes | (1 << space), this.workers);
  }

  withWorker(owner: Seat, at: Space): Board {
    return new Board(this.heights, this.domes, [...this.workers, { owner, number: this.workersOf(owner).length, at }]);
  }

  /** Needs the owner, since two workers share a space between a step and its push. */
  withWorkerMoved(owner: Seat, from: Space, to: Space): Board {
    const workers = this.workers.map((worker) =>
      worker.at === from && worker.owner === owner ? { owner, number: worker.number, at: to } : worker,
    );
    return new Board(this.heights, this.domes, to === NOWHERE ? workers.filter(({ at }) => at !== NOWHERE) : workers);
  }
}

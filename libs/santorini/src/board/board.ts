import { teamOf, type Seat } from '@outflank/rules';
import { TEAMS, type Players } from '../seats';
import { nameOf, NOWHERE, SpaceGrid, USUAL_SIZE, type Space } from './space';

/** The highest level of blocks. */
export const TOP = 3;

/** A worker, and where it stands. */
export interface Worker {
  /** In a team, the first of the two seats that share it. */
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
  /** Absent in a game of two. */
  readonly players?: 3 | 4 | undefined;
}

/** Immutable. */
export class Board {
  /** The usual board, for two. */
  static readonly empty = Board.flat(USUAL_SIZE.rows, USUAL_SIZE.columns);

  private constructor(
    private readonly grid: SpaceGrid,
    /** How many began the game. Four are two teams. */
    readonly players: Players,
    private readonly heights: readonly number[],
    private readonly domes: readonly boolean[],
    readonly workers: readonly Worker[],
  ) {}

  /** A board of this size with nothing on it, for two. */
  static flat(rows: number, columns: number): Board {
    return Board.read({ heights: Array.from({ length: rows }, () => '0'.repeat(columns)), domes: [], workers: {} });
  }

  static read({ heights, domes, workers, players }: WrittenBoard): Board {
    const grid = SpaceGrid.sized({ rows: heights.length, columns: heights[0]?.length ?? 0 });
    return new Board(
      grid,
      players ?? 2,
      Array.from(heights.join(''), Number),
      grid.cells.map((space) => domes.includes(nameOf(space))),
      Object.entries(workers).flatMap(([owner, names]) =>
        names.map((name, number) => ({ owner, number, at: grid.spaceOf(name) })),
      ),
    );
  }

  write(seats: readonly Seat[]): WrittenBoard {
    const { rows, columns, players } = this;
    const owners = seats.filter((seat) => this.ownerFor(seat) === seat);
    return {
      heights: Array.from({ length: rows }, (_, row) =>
        this.heights.slice(row * columns, (row + 1) * columns).join(''),
      ),
      domes: this.spaces
        .filter((space) => this.hasDome(space))
        .map(nameOf)
        .sort(),
      workers: Object.fromEntries(owners.map((seat) => [seat, this.workersOf(seat).map(({ at }) => nameOf(at))])),
      ...(players !== 2 && { players }),
    };
  }

  get rows(): number {
    return this.grid.layout.rows;
  }

  get columns(): number {
    return this.grid.layout.columns;
  }

  /** Every space, in reading order. */
  get spaces(): readonly Space[] {
    return this.grid.cells;
  }

  /** The space of a name such as `c3`, or NOWHERE. */
  spaceOf(name: string): Space {
    return this.grid.spaceOf(name);
  }

  heightOf(space: Space): number {
    return this.heights[space - this.grid.first] ?? 0;
  }

  hasDome(space: Space): boolean {
    return this.domes[space - this.grid.first] === true;
  }

  /** Whether it has a dome on three blocks. */
  hasTower(space: Space): boolean {
    return this.hasDome(space) && this.heightOf(space) === TOP;
  }

  /** On the board, with neither a worker nor a dome. */
  isFree(space: Space): boolean {
    return this.domes[space - this.grid.first] === false && this.workerAt(space) === undefined;
  }

  /** The seat and its partner, if it has one. */
  teamOf(seat: Seat): readonly Seat[] {
    return teamOf(this.players === 4 ? TEAMS : null, seat);
  }

  /** The `owner` of the workers that the seat plays with. */
  ownerFor(seat: Seat): Seat {
    return this.players === 4 ? (this.teamOf(seat)[0] ?? seat) : seat;
  }

  /** Whether the two are neither one seat nor partners. */
  areEnemies(seat: Seat, other: Seat): boolean {
    return this.ownerFor(seat) !== this.ownerFor(other);
  }

  workerAt(space: Space): Worker | undefined {
    for (const worker of this.workers) if (worker.at === space) return worker;
    return undefined;
  }

  /** A worker there that this seat does not play with. */
  enemyAt(space: Space, seat: Seat): Worker | undefined {
    const worker = this.workerAt(space);
    return worker?.owner === this.ownerFor(seat) ? undefined : worker;
  }

  /** The workers that the seat plays with. */
  workersOf(seat: Seat): Worker[] {
    const own = this.ownerFor(seat);
    return this.workers.filter(({ owner }) => owner === own);
  }

  /** The same worker, wherever it stands on this board. */
  find({ owner, number }: Worker): Worker | undefined {
    return this.workers.find((worker) => worker.owner === owner && worker.number === number);
  }

  /** The spaces whose blocks or dome differ on another board. */
  rebuiltOn(other: Board): Space[] {
    return this.spaces.filter(
      (space) => this.heightOf(space) !== other.heightOf(space) || this.hasDome(space) !== other.hasDome(space),
    );
  }

  /** Whether the two have the same blocks and domes. */
  hasTerrainOf(other: Board): boolean {
    return areSame(this.domes, other.domes) && areSame(this.heights, other.heights);
  }

  /** The same for boards with the same blocks and domes. */
  terrainKey(): string {
    return String.fromCharCode(...this.heights.map((height, index) => 2 * height + Number(this.domes[index])));
  }

  withPlayers(players: Players): Board {
    return new Board(this.grid, players, this.heights, this.domes, this.workers);
  }

  withWorkers(workers: readonly Worker[]): Board {
    return new Board(this.grid, this.players, this.heights, this.domes, workers);
  }

  withBlocks(space: Space, more: number): Board {
    const heights = this.heights.with(space - this.grid.first, this.heightOf(space) + more);
    return new Board(this.grid, this.players, heights, this.domes, this.workers);
  }

  withDome(space: Space): Board {
    const domes = this.domes.with(space - this.grid.first, true);
    return new Board(this.grid, this.players, this.heights, domes, this.workers);
  }

  withWorker(owner: Seat, at: Space): Board {
    return this.withWorkers([...this.workers, { owner, number: this.workersOf(owner).length, at }]);
  }

  /** Needs the owner, since two workers share a space between a step and its push. */
  withWorkerMoved(owner: Seat, from: Space, to: Space): Board {
    const workers = this.workers.map((worker) =>
      worker.at === from && worker.owner === owner ? { owner, number: worker.number, at: to } : worker,
    );
    return this.withWorkers(to === NOWHERE ? workers.filter(({ at }) => at !== NOWHERE) : workers);
  }
}

function areSame<T>(a: readonly T[], b: readonly T[]): boolean {
  return a === b || a.every((each, index) => each === b[index]);
}

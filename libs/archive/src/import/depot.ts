import { setTimeout as sleep } from 'node:timers/promises';
import { awaitedLater, type Database } from '@outflank/database';
import { BulkAppend, BulkBatch, ProjectionRunner, type WholeStream } from '@outflank/event-store';
import { gameProjections } from '@outflank/games';
import type { ImportedPlayer, ImportedPlayers } from '@outflank/identity';
import { KeySet } from './key-set';
import { Pace } from './pace';

export interface Delivery extends WholeStream {
  readonly players: readonly ImportedPlayer[];
  /** Called once it is committed, or once the log has turned out to have it. */
  readonly settle: (stored: boolean) => void;
}

/** Where accepted games go. */
export interface Depot {
  /** Those of the keys that it has. */
  known(keys: readonly string[]): Promise<Set<string>>;
  take(delivery: Delivery): Promise<void>;
  /** Resolves once all that it took is settled. */
  close(): Promise<void>;
}

const MOST_BATCH_CHARACTERS = 4_000_000;

class Load {
  readonly batch = new BulkBatch();
  readonly players: ImportedPlayer[] = [];
  readonly settlers = new Map<string, Delivery['settle']>();
}

/** Stores games in batches. One batch is being filled, one appended and one projected, all at the same time. */
export class LogDepot implements Depot {
  private readonly log: BulkAppend;
  private readonly projections: ProjectionRunner[];
  private readonly pace = new Pace(performance.now());
  private load = new Load();
  private appending = Promise.resolve(0);
  private projecting: Promise<unknown> = Promise.resolve();

  constructor(
    database: Database,
    private readonly players: ImportedPlayers,
    private readonly onBatch: () => void,
  ) {
    this.log = new BulkAppend(database);
    this.projections = gameProjections.map((projection) => new ProjectionRunner(database, projection));
  }

  known(keys: readonly string[]): Promise<Set<string>> {
    return this.log.known(keys);
  }

  async take(delivery: Delivery): Promise<void> {
    const { batch, players, settlers } = this.load;
    if (settlers.has(delivery.key)) {
      delivery.settle(false);
      return;
    }
    batch.add(delivery);
    players.push(...delivery.players);
    settlers.set(delivery.key, delivery.settle);
    if (batch.events >= this.pace.batchEvents || batch.characters >= MOST_BATCH_CHARACTERS) await this.dispatch();
  }

  async close(): Promise<void> {
    if (this.load.batch.streams > 0) await this.dispatch();
    await this.appending;
    await this.projecting;
  }

  private async dispatch(): Promise<void> {
    const { load } = this;
    this.load = new Load();
    const rest = await this.appending;
    if (rest > 0) await sleep(rest);
    this.appending = awaitedLater(this.append(load));
  }

  /** Gives how long to rest before the next. */
  private async append({ batch, players, settlers }: Load): Promise<number> {
    // The names go first: after a crash, a player with no game does no harm, but a game would have lost its names.
    await this.players.add(players);
    const { stored, otherCommands } = await this.log.append(batch);
    [...settlers.values()].forEach((settle, index) => settle(stored[index] === true));
    this.onBatch();
    // The import keeps the lobby current itself, so it can never get more than two batches ahead of it.
    await this.projecting;
    this.projecting = awaitedLater(Promise.all(this.projections.map((runner) => runner.catchUp())));
    return this.pace.after(otherCommands, performance.now());
  }
}

/** For a dry run: it only remembers what it would have stored. */
export class PretendDepot implements Depot {
  private readonly log: BulkAppend;
  private readonly taken = new KeySet();

  constructor(database: Database) {
    this.log = new BulkAppend(database);
  }

  known(keys: readonly string[]): Promise<Set<string>> {
    return this.log.known(keys);
  }

  take({ key, settle }: Delivery): Promise<void> {
    settle(this.taken.add(key));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}

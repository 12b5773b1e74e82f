import { setTimeout as sleep } from 'node:timers/promises';
import { markHandled, type Database } from '@outflank/database';
import { BulkAppend, BulkBatch, ProjectionRunner, type WholeStream } from '@outflank/event-store';
import { gameProjections } from '@outflank/games';
import type { ImportedPlayer, ImportedPlayers } from '@outflank/identity';
import { KeySet } from './key-set';
import { Throttle } from './throttle';

export interface AcceptedGame extends WholeStream {
  readonly players: readonly ImportedPlayer[];
  /** Called with true once the game is committed, or with false if the log already has it. */
  readonly onResult: (stored: boolean) => void;
}

/** Where accepted games go. */
export interface GameSink {
  add(game: AcceptedGame): Promise<void>;
  /** Resolves once every added game has its result. */
  close(): Promise<void>;
}

const MAX_BATCH_CHARACTERS = 4_000_000;

class PendingBatch {
  readonly batch = new BulkBatch();
  readonly players: ImportedPlayer[] = [];
  readonly callbacks = new Map<string, AcceptedGame['onResult']>();
}

/** Stores games in batches. One batch is being filled, one appended and one projected, all at the same time. */
export class LogSink implements GameSink {
  private readonly log: BulkAppend;
  private readonly projections: ProjectionRunner[];
  private readonly throttle = new Throttle(performance.now());
  private pending = new PendingBatch();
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

  async add(game: AcceptedGame): Promise<void> {
    const { batch, players, callbacks } = this.pending;
    if (callbacks.has(game.key)) {
      game.onResult(false);
      return;
    }
    batch.add(game);
    players.push(...game.players);
    callbacks.set(game.key, game.onResult);
    if (batch.events >= this.throttle.batchEvents || batch.characters >= MAX_BATCH_CHARACTERS) await this.flush();
  }

  async close(): Promise<void> {
    if (this.pending.batch.streams > 0) await this.flush();
    await this.appending;
    await this.projecting;
  }

  private async flush(): Promise<void> {
    const { pending } = this;
    this.pending = new PendingBatch();
    const pauseMs = await this.appending;
    if (pauseMs > 0) await sleep(pauseMs);
    this.appending = markHandled(this.append(pending));
  }

  /** Returns how long to wait before the next batch. */
  private async append({ batch, players, callbacks }: PendingBatch): Promise<number> {
    // The names go first: after a crash, a player with no game does no harm, but a game would have lost its names.
    await this.players.add(players);
    const { stored, otherCommands } = await this.log.append(batch);
    [...callbacks.values()].forEach((onResult, index) => onResult(stored[index] === true));
    this.onBatch();
    // The import keeps the lobby current itself, so it can never get more than two batches ahead of it.
    await this.projecting;
    this.projecting = markHandled(Promise.all(this.projections.map((runner) => runner.catchUp())));
    return this.throttle.after(otherCommands, performance.now());
  }
}

/** For a dry run: it only remembers what it would have stored. */
export class DryRunSink implements GameSink {
  private readonly keys = new KeySet();

  add({ key, onResult }: AcceptedGame): Promise<void> {
    onResult(this.keys.add(key));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}

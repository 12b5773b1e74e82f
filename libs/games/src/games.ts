import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { EventStore, StreamCache, type FoldedStream, type StoredEvent } from '@outflank/event-store';
import { isId } from '@outflank/identity';
import type { Game } from '@outflank/rules';
import { gameIdOf, gameStream, noSuchGame } from './game-stream';
import { RulesLoader } from './rules-loader';

const CACHE_BYTES = 64 * 2 ** 20;
const USUAL_GAME_BYTES = 4096;

/** Reads games from the log, and caches the recent ones. */
@Injectable()
export class Games {
  private readonly cache: StreamCache<Game>;
  private readonly listeners: ((id: string, game: Game) => void)[] = [];

  constructor(
    private readonly store: EventStore,
    database: Database,
    rulesLoader: RulesLoader,
  ) {
    this.cache = new StreamCache(store, database, {
      fold: (game, events) => rulesLoader.replay(game, events),
      // Held twice: as written and as resolved.
      sizeOf: ({ setup }) => USUAL_GAME_BYTES + 2 * JSON.stringify(setup.overrides).length,
      maxBytes: CACHE_BYTES,
    });
  }

  /** The game as this node last saw it, with no query. It may be stale. */
  cached(id: string): FoldedStream<Game> | undefined {
    return this.cache.lastKnown(gameStream(id));
  }

  async current(id: string): Promise<FoldedStream<Game>> {
    const game = isId(id) ? await this.cache.read(gameStream(id)) : null;
    if (!game) throw noSuchGame();
    return game;
  }

  async history(id: string): Promise<StoredEvent[]> {
    const events = isId(id) ? await this.store.readStream(gameStream(id)) : [];
    if (events.length === 0) throw noSuchGame();
    return events;
  }

  appended(before: FoldedStream<Game> | null, events: readonly StoredEvent[], after: Game): void {
    this.cache.appended(before, events, after);
    const id = gameIdOf(events[0]?.stream ?? '');
    if (id !== null) for (const listener of this.listeners) listener(id, after);
  }

  /** Reports this node's own appends once they are committed. The listener must not throw or take long. */
  onAppend(listener: (id: string, game: Game) => void): void {
    this.listeners.push(listener);
  }
}

import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Database } from '@outflank/database';
import { QuickPairing } from '@outflank/games';
import { GameLabels, Players, type Caller } from '@outflank/identity';
import { requireStorable } from '../../http/storable';
import { LiveSources } from './live-sources';
import { ANY_LABEL, ANY_PLAYER } from './name-tags';
import type { Services, Topic } from './topic';
import { Watcher, type WatchListener } from './watcher';

/** Keeps watchers up to date with the answers of some GET routes. */
@Injectable()
export class Watches implements OnModuleDestroy {
  private readonly sources: LiveSources;
  private readonly services: Services;
  private readonly stopListening: (() => void)[];

  constructor(database: Database, queries: QueryBus, pairing: QuickPairing, players: Players, labels: GameLabels) {
    this.sources = new LiveSources(database.pool);
    this.services = { queries, pairing };
    // `all` also follows a lost connection, after which the database may hold anything.
    const onChange = (anyTag: string) => (ids: readonly string[] | 'all') =>
      ids === 'all' ? this.sources.markAll() : this.sources.markTagged({ tags: [anyTag, ...ids], moveTags: [] });
    this.stopListening = [players.onChange(onChange(ANY_PLAYER)), labels.onChange(onChange(ANY_LABEL))];
  }

  /** Throws a refusal for bad params. Nothing is read until the watcher is opened. */
  watcherOf(
    topic: Topic,
    params: Record<string, unknown>,
    caller: Caller | undefined,
    listener: WatchListener,
  ): Watcher {
    requireStorable(params);
    return new Watcher(this.sources, topic.viewOf(params, caller, this.services), listener);
  }

  async onModuleDestroy(): Promise<void> {
    for (const stop of this.stopListening) stop();
    await this.sources.close();
  }
}

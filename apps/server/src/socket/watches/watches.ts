import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Database } from '@outflank/database';
import { QuickPairing } from '@outflank/games';
import { GameLabels, Players, type Caller } from '@outflank/identity';
import type { Refused } from '@outflank/rules';
import { requireStorable } from '../../http/storable';
import { LiveSources } from './live-sources';
import { ANY_LABEL, ANY_PLAYER } from './name-tags';
import type { Services } from './topic';
import { topicNamed } from './topics';
import { Watcher } from './watcher';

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

  /**
   * Throws what the topic's route would. Once it has resolved, `listener` gets the JSON text of each value until the
   * result is called, or until `onRefused` says that what was watched no longer exists.
   */
  async open(
    topic: string,
    params: Record<string, unknown>,
    caller: Caller | undefined,
    listener: (json: string) => void,
    onRefused: (refusal: Refused) => void = () => undefined,
  ): Promise<() => void> {
    requireStorable(params);
    const view = topicNamed(topic).viewOf(params, caller, this.services);
    const watcher = new Watcher(this.sources, view, listener, onRefused);
    await watcher.open();
    return () => watcher.stop();
  }

  async onModuleDestroy(): Promise<void> {
    for (const stop of this.stopListening) stop();
    await this.sources.close();
  }
}

import { type DynamicModule, Module } from '@nestjs/common';
import { Database } from '@outflank/database';
import { EventStore } from './event-store';
import { LiveStreams } from './follow/live-streams';
import { LogTail } from './follow/log-tail';
import { Projections } from './follow/projections';
import { EventFeed } from './read/event-feed';
import type { Upcaster } from './read/upcasting';

@Module({})
export class EventStoreModule {
  static for({ upcasters = [] }: { upcasters?: readonly Upcaster[] } = {}): DynamicModule {
    return {
      module: EventStoreModule,
      global: true,
      providers: [
        { provide: LogTail, inject: [Database], useFactory: (database: Database) => new LogTail(database) },
        {
          provide: EventStore,
          inject: [Database, LogTail],
          useFactory: (database: Database, tail: LogTail) =>
            new EventStore(database, upcasters, (stream) => tail.committed(stream)),
        },
        {
          provide: EventFeed,
          inject: [Database],
          useFactory: (database: Database) => new EventFeed(database, upcasters),
        },
        {
          provide: LiveStreams,
          inject: [Database, LogTail],
          useFactory: (database: Database, tail: LogTail) => new LiveStreams(database, tail, upcasters),
        },
        {
          provide: Projections,
          inject: [Database, LogTail],
          useFactory: (database: Database, tail: LogTail) => new Projections(database, tail, upcasters),
        },
      ],
      exports: [EventStore, EventFeed, LiveStreams, Projections],
    };
  }
}

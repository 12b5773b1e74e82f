import { type DynamicModule, Module } from '@nestjs/common';
import { Database } from '@outflank/database';
import { EventStore } from './event-store';
import { LiveStreams } from './follow/live-streams';
import { LogTail } from './follow/log-tail';
import { Projections } from './follow/projections';
import { EventFeed } from './read/event-feed';

@Module({})
export class EventStoreModule {
  static for(): DynamicModule {
    return {
      module: EventStoreModule,
      global: true,
      providers: [
        { provide: LogTail, inject: [Database], useFactory: (database: Database) => new LogTail(database) },
        {
          provide: EventStore,
          inject: [Database, LogTail],
          useFactory: (database: Database, tail: LogTail) =>
            new EventStore(database, (events) => tail.committed(events)),
        },
        {
          provide: EventFeed,
          inject: [Database],
          useFactory: (database: Database) => new EventFeed(database),
        },
        {
          provide: LiveStreams,
          inject: [Database, LogTail],
          useFactory: (database: Database, tail: LogTail) => new LiveStreams(database, tail),
        },
        {
          provide: Projections,
          inject: [Database, LogTail],
          useFactory: (database: Database, tail: LogTail) => new Projections(database, tail),
        },
      ],
      exports: [EventStore, EventFeed, LiveStreams, Projections],
    };
  }
}

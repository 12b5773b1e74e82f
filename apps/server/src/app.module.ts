import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { DatabaseModule } from '@outflank/database';
import { EventStoreModule } from '@outflank/event-store';
import { IdentityModule } from '@outflank/identity';
import { EventsController } from './events/events.controller';
import { ReadEventsHandler } from './events/read-events';
import { HealthController } from './health/health.controller';
import { HttpModule } from './http/http.module';
import { KeysController } from './keys/keys.controller';
import { PlayersController } from './players/players.controller';
import type { ServerOptions } from './server-options';

@Module({})
export class AppModule {
  static for(options: ServerOptions): DynamicModule {
    return {
      module: AppModule,
      imports: [
        CqrsModule.forRoot(),
        DatabaseModule.for(options.database),
        EventStoreModule.for(),
        IdentityModule.for({ adminToken: options.adminToken }),
        HttpModule,
      ],
      controllers: [PlayersController, KeysController, EventsController, HealthController],
      providers: [ReadEventsHandler],
    };
  }
}

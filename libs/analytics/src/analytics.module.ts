import { Module, type DynamicModule } from '@nestjs/common';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { RulesLoader } from '@outflank/games';
import { Catalogue } from '@outflank/rules';
import { AnalyticsProjection } from './projection/analytics-projection';
import { IncompleteGames } from './projection/incomplete-games';
import { ExploreHandler } from './queries/explore';
import { FindPositionsHandler } from './queries/find-positions';
import { GetResultsHandler } from './queries/get-results';
import { GetStatusHandler } from './queries/get-status';
import { Positions } from './queries/positions';
import { AnalyticsPool } from './analytics-pool';

const projection = {
  provide: AnalyticsProjection,
  inject: [Catalogue, RulesLoader, Projections],
  useFactory: (catalogue: Catalogue, rulesLoader: RulesLoader, projections: Projections) => {
    const made = new AnalyticsProjection(catalogue, rulesLoader);
    projections.register(made);
    return made;
  },
};

const incompleteGames = {
  provide: IncompleteGames,
  inject: [Database, RulesLoader, AnalyticsProjection],
  useFactory: (...parts: ConstructorParameters<typeof IncompleteGames>) => new IncompleteGames(...parts),
};

@Module({})
export class AnalyticsModule {
  /** `readUrl` names a replica to answer from. */
  static for(readUrl?: string): DynamicModule {
    const analyticsPool = {
      provide: AnalyticsPool,
      inject: [Database],
      useFactory: (database: Database) => new AnalyticsPool(readUrl ?? database.url),
    };
    return {
      module: AnalyticsModule,
      global: true,
      providers: [
        projection,
        incompleteGames,
        analyticsPool,
        Positions,
        GetResultsHandler,
        ExploreHandler,
        FindPositionsHandler,
        GetStatusHandler,
      ],
      exports: [AnalyticsPool],
    };
  }
}

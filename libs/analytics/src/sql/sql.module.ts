import { type DynamicModule, Module } from '@nestjs/common';
import { Database } from '@outflank/database';
import { AnalyticsPool } from '../analytics-pool';
import { AnalystSessions } from './analyst-sessions';
import { LIMITS, SQL_LIMITS, type SqlLimits } from './limits';
import { ReserveDownloadHandler } from './reserve-download';
import { RunSqlHandler } from './run-sql';

const sessions = {
  provide: AnalystSessions,
  inject: [Database, AnalyticsPool],
  useFactory: (database: Database, { url }: AnalyticsPool) => new AnalystSessions(database, url),
};

@Module({})
export class SqlModule {
  static for(limits: Partial<SqlLimits> = {}): DynamicModule {
    const allLimits = { provide: LIMITS, useValue: { ...SQL_LIMITS, ...limits } };
    return { module: SqlModule, providers: [allLimits, sessions, RunSqlHandler, ReserveDownloadHandler] };
  }
}

import { type DynamicModule, Module } from '@nestjs/common';
import { SQL_LIMITS, type SqlLimits } from './limits';
import { LIMITS, RunSqlHandler } from './run-sql';

@Module({})
export class SqlModule {
  static for(limits: Partial<SqlLimits> = {}): DynamicModule {
    return {
      module: SqlModule,
      providers: [{ provide: LIMITS, useValue: { ...SQL_LIMITS, ...limits } }, RunSqlHandler],
    };
  }
}

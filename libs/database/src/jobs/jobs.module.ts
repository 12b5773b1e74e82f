import { type DynamicModule, Module } from '@nestjs/common';
import { Database } from '../database';
import type { JobSettings } from './job';
import { Jobs } from './jobs';

@Module({})
export class JobsModule {
  static for(settings?: Partial<JobSettings>): DynamicModule {
    return {
      module: JobsModule,
      global: true,
      providers: [
        { provide: Jobs, useFactory: (database: Database) => new Jobs(database, settings), inject: [Database] },
      ],
      exports: [Jobs],
    };
  }
}

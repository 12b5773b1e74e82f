import { Module, type DynamicModule } from '@nestjs/common';
import { BACKTEST_THREADS, BacktestJob } from './backtest-job';
import type { BacktestThreads } from './run-backtest';
import { StartBacktestHandler } from './start-backtest';

@Module({})
export class BacktestsModule {
  static for(threads: BacktestThreads): DynamicModule {
    return {
      module: BacktestsModule,
      providers: [{ provide: BACKTEST_THREADS, useValue: threads }, BacktestJob, StartBacktestHandler],
    };
  }
}

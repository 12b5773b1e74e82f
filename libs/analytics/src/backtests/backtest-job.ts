import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { BacktestTally } from '@outflank/bots';
import { Database, Jobs, type JobAttempt, type JobKind } from '@outflank/database';
import type { BacktestPlan } from './plan';
import { runBacktest, type BacktestReport, type BacktestThreads } from './run-backtest';

export const BACKTEST = 'backtest';
export const BACKTEST_THREADS = Symbol('backtest threads');
const REPORTS_A_TALLY = 10;

/** The plan fixes the games and their order, so any node can go on from the last tally that was saved. */
@Injectable()
export class BacktestJob implements JobKind<BacktestPlan, BacktestTally>, OnApplicationBootstrap {
  readonly name = BACKTEST;

  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    @Inject(BACKTEST_THREADS) private readonly threads: BacktestThreads,
  ) {}

  onApplicationBootstrap(): void {
    this.jobs.register(this);
  }

  run(attempt: JobAttempt<BacktestPlan, BacktestTally>): Promise<BacktestReport> {
    const { input, checkpoints, signal } = attempt;
    let reports = 0;
    return runBacktest(input, this.database.url, this.threads, {
      signal,
      saved: checkpoints.at(-1),
      // Checkpoints pile up until the job ends, so most reports only move the progress on.
      onProgress: (tally, total) =>
        ++reports % REPORTS_A_TALLY === 0 ? attempt.save(tally, tally.games) : attempt.showProgress(tally.games, total),
    });
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, Jobs } from '@outflank/database';
import { Catalogue, Refused } from '@outflank/rules';
import { resolveDefinition, Variants, type StartedJob } from '@outflank/variants';
import { BACKTEST } from './backtest-job';
import { planBacktest, type BacktestOptions } from './plan';

export class StartBacktest extends Command<StartedJob> {
  constructor(
    /** A variant's name, or a definition that is not published. */
    readonly draft: string | object,
    readonly options: BacktestOptions,
  ) {
    super();
  }
}

@CommandHandler(StartBacktest)
export class StartBacktestHandler implements ICommandHandler<StartBacktest> {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    private readonly jobs: Jobs,
  ) {}

  async execute({ draft, options }: StartBacktest): Promise<StartedJob> {
    const { database, catalogue, variants, jobs } = this;
    const rules =
      typeof draft === 'string'
        ? (await variants.get(draft)).latest
        : await resolveDefinition(draft, catalogue, variants);
    const id = await jobs.submit(BACKTEST, await planBacktest({ database, catalogue, variants }, rules, options), 0);
    if (id !== null) return { id };
    const detail = `${jobs.settings.maxUnfinished} backtests are unfinished, which is the most. Wait for one, or cancel one.`;
    throw new Refused({ code: 'unavailable', detail });
  }
}

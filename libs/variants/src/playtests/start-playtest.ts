import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Jobs } from '@outflank/database';
import { Catalogue, Refused, type Variant } from '@outflank/rules';
import type { WrittenDefinition } from '../variant-checks';
import { resolveDefinition } from '../resolve-definition';
import { Variants } from '../variants';
import { PLAYTEST } from './playtest-job';
import { PLAYTESTER, type Playtester, type PlaytestOptions } from './playtester';

export interface StartedJob {
  readonly id: string;
}

export class StartPlaytest extends Command<StartedJob> {
  constructor(
    /** A variant's name, or a definition that is not published. */
    readonly subject: string | WrittenDefinition,
    readonly options: PlaytestOptions,
  ) {
    super();
  }
}

@CommandHandler(StartPlaytest)
export class StartPlaytestHandler implements ICommandHandler<StartPlaytest> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    private readonly jobs: Jobs,
    @Inject(PLAYTESTER) private readonly playtester: Playtester,
  ) {}

  async execute({ subject, options }: StartPlaytest): Promise<StartedJob> {
    const plan = this.playtester.plan(...(await this.pin(subject)), options);
    const id = await this.jobs.submit(PLAYTEST, plan, plan.games);
    if (id !== null) return { id };
    const detail = `${this.jobs.settings.maxUnfinished} playtests are unfinished, which is the most. Wait for one, or cancel one.`;
    throw new Refused({ code: 'unavailable', detail });
  }

  /** The job gets the resolved rules themselves, so a later revision cannot affect it. */
  private async pin(subject: string | WrittenDefinition): Promise<[Variant, number | null]> {
    if (typeof subject !== 'string') return [await resolveDefinition(subject, this.catalogue, this.variants), null];
    const { latest } = await this.variants.get(subject);
    return [latest, latest.revision];
  }
}

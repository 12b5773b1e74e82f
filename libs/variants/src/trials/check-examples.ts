import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ExampleCheck } from '@outflank/rules';
import type { WrittenDefinition } from '../variant-checks';
import { Variants } from '../variants';
import { draftOf } from './draft-of';
import { TRIAL_RUNNER, type TrialRunner } from './trial-runner';

export class CheckExamples extends Query<ExampleCheck> {
  constructor(
    readonly definition: WrittenDefinition,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(CheckExamples)
export class CheckExamplesHandler implements IQueryHandler<CheckExamples> {
  constructor(
    private readonly variants: Variants,
    @Inject(TRIAL_RUNNER) private readonly runner: TrialRunner,
  ) {}

  async execute({ definition, signal }: CheckExamples): Promise<ExampleCheck> {
    return this.runner.checkExamples(await draftOf(definition, this.variants), signal);
  }
}

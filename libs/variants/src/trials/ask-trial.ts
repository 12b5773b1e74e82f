import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { TrialQuestion, TrialQuestions, TrialRequest } from '@outflank/rules';
import type { WrittenDefinition } from '../variant-checks';
import { Variants } from '../variants';
import { draftOf } from './draft-of';
import { TRIAL_RUNNER, type TrialRunner } from './trial-runner';

export class AskTrial<Question extends TrialQuestion = TrialQuestion> extends Query<
  TrialQuestions[Question]['answer']
> {
  constructor(
    /** A variant's name, or a definition that is not published. */
    readonly subject: string | WrittenDefinition,
    readonly request: Omit<TrialRequest<Question>, 'rules'>,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(AskTrial)
export class AskTrialHandler implements IQueryHandler<AskTrial> {
  constructor(
    private readonly variants: Variants,
    @Inject(TRIAL_RUNNER) private readonly runner: TrialRunner,
  ) {}

  async execute({ subject, request, signal }: AskTrial): Promise<TrialQuestions[TrialQuestion]['answer']> {
    const rules =
      typeof subject === 'string' ? (await this.variants.get(subject)).latest : await draftOf(subject, this.variants);
    return this.runner.answer({ ...request, rules }, signal);
  }
}

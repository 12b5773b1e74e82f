import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue, optionProblems, Refused, type Problem, type WrittenRules } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { PREVIEW_BUDGET_MS } from '../preview-runner';
import { TimeSlices } from '../time-slices';

export interface OptionResults {
  /** In the order of the candidates. */
  readonly results: { readonly ok: boolean; readonly problems: readonly Problem[] }[];
}

/** Asks which of several sets of overrides a new game of a variant could have. */
export class CheckOptions extends Query<OptionResults> {
  constructor(
    readonly variant: string,
    readonly candidates: readonly WrittenRules[],
  ) {
    super();
  }
}

@QueryHandler(CheckOptions)
export class CheckOptionsHandler implements IQueryHandler<CheckOptions> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    @Inject(PREVIEW_BUDGET_MS) private readonly budgetMs: number,
  ) {}

  async execute({ variant, candidates }: CheckOptions): Promise<OptionResults> {
    const { latest } = await this.variants.get(variant);
    const slices = new TimeSlices();
    const results: OptionResults['results'] = [];
    for (const overrides of candidates) {
      if (slices.spentMs > this.budgetMs) {
        const detail = `Time ran out after ${results.length} candidates. Send fewer, or simpler ones.`;
        throw new Refused({ code: 'too-large', detail });
      }
      await slices.yieldIfDue();
      const problems = optionProblems(this.catalogue, latest, overrides);
      results.push({ ok: problems.length === 0, problems });
    }
    return { results };
  }
}

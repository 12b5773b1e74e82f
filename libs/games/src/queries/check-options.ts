import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue, optionProblems, Refused, type Problem, type WrittenRules } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { BOT_THREADS, type BotThreads, type OptionsRequest, type Requester } from '../bots/bot-threads';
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
    readonly requester: Requester,
  ) {
    super();
  }
}

/** Enough for a dialog's worth of built-in options. The rest of a larger request goes to a thread. */
const MAIN_THREAD_MS = 50;

@QueryHandler(CheckOptions)
export class CheckOptionsHandler implements IQueryHandler<CheckOptions> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
    @Inject(PREVIEW_BUDGET_MS) private readonly budgetMs: number,
  ) {}

  async execute({ variant: name, candidates, requester }: CheckOptions): Promise<OptionResults> {
    const { latest: variant } = await this.variants.get(name);
    const found = await this.checkHere({ variant, candidates });
    const rest = candidates.slice(found.length);
    if (rest.length > 0)
      found.push(...(await this.threads.checkOptions({ variant, candidates: rest }, this.budgetMs, requester)));
    if (found.length < candidates.length) {
      const detail = `Time ran out after ${found.length} candidates. Send fewer, or simpler ones.`;
      throw new Refused({ code: 'too-large', detail });
    }
    return { results: found.map((problems) => ({ ok: problems.length === 0, problems })) };
  }

  /** Anyone may ask, so the thread that takes moves runs no plugin's code, and little of any other. */
  private async checkHere({ variant, candidates }: OptionsRequest): Promise<Problem[][]> {
    if (!this.catalogue.isBuiltIn(variant.resolved.gameType)) return [];
    // A plugin's module may be named by a key, or in another's parameters.
    const written = JSON.stringify([variant.resolved.versions, candidates]);
    if (this.catalogue.plugins.some(({ id }) => written.includes(id))) return [];
    const slices = new TimeSlices();
    const found: Problem[][] = [];
    for (const overrides of candidates) {
      if (slices.spentMs > MAIN_THREAD_MS) break;
      await slices.yieldIfDue();
      found.push(optionProblems(this.catalogue, variant, overrides));
    }
    return found;
  }
}

import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue, keyInWords, quote, Refused, resolvedRulesOf } from '@outflank/rules';
import { revisionChanges, ruleTextsOf, type RuleText, type Setup, type Showcase, type Variant } from '@outflank/rules';
import { missingModules, revisionOf, Variants, type Revision } from '@outflank/variants';
import { LRUCache } from 'lru-cache';
import { BOT_THREADS, type BotThreads, type Requester } from '../bots/bot-threads';
import { Games } from '../games';
import { PREVIEW_BUDGET_MS } from '../preview-runner';
import { TimeSlices } from '../time-slices';

const CACHED_CHARACTERS = 16_000_000;
/** A busy moment can cut one short, so it is made again after this long. */
const INCOMPLETE_MS = 60_000;

/** A variant as its players are told it. */
export interface VariantGuide extends Omit<Showcase, 'start'> {
  readonly name: string;
  readonly revision: number;
  readonly title: string | null;
  readonly description: string | null;
  readonly gameType: string;
  readonly retired: boolean;
  /** Whether a new game can be made, which is always of the latest revision. */
  readonly playable: boolean;
  readonly rules: readonly (RuleText & { readonly forThisGame: boolean })[];
  readonly options: readonly string[];
  /** Null where the rules cannot be played here. */
  readonly start: Showcase['start'] | null;
  readonly revisions: readonly { revision: number; publishedAt: string; changes: readonly string[] }[];
}

export class GetVariantGuide extends Query<VariantGuide> {
  constructor(
    readonly name: string,
    /** A revision, or a game whose own rules are wanted. By default, the latest revision. */
    readonly choice: { readonly revision?: number | undefined; readonly game?: string | undefined },
    readonly requester: Requester,
  ) {
    super();
  }
}

@QueryHandler(GetVariantGuide)
export class GetVariantGuideHandler implements IQueryHandler<GetVariantGuide> {
  /** By the variant's name, which its states hold, and its rules' hash. Callers share the work on one that is being made. */
  private readonly showcases = new LRUCache<string, { showcase: Showcase | null }, [Variant, Requester]>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (value) => JSON.stringify(value).length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: [variant, { id }], options }) => {
      const showcase = await this.play(variant, { id, signal: new AbortController().signal });
      if (!showcase?.hasAllExamples) options.ttl = INCOMPLETE_MS;
      return { showcase };
    },
  });
  private readonly changes = new WeakMap<Revision, readonly string[]>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    private readonly games: Games,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
    @Inject(PREVIEW_BUDGET_MS) private readonly budgetMs: number,
  ) {}

  async execute({ name, choice, requester }: GetVariantGuide): Promise<VariantGuide> {
    const history = await this.variants.get(name);
    const setup = choice.game === undefined ? null : await this.setupOf(choice.game, name);
    const published = revisionOf(history, setup?.variant.revision ?? choice.revision);
    const { definition, options, optionVersions } = published;
    const [resolved, hash] = setup
      ? [resolvedRulesOf(setup, published), setup.rulesHash]
      : [published.resolved, published.hash];
    const variant = { definition, resolved, hash, options, optionVersions };
    const played = this.isLoaded(variant)
      ? await this.showcases.fetch(`${name}/${hash}`, { context: [variant, requester] })
      : null;
    return {
      name,
      revision: published.revision,
      title: definition.title ?? null,
      description: definition.description ?? null,
      gameType: resolved.gameType,
      retired: history.retired,
      playable: !history.retired && this.isLoaded(history.latest),
      rules: ruleTextsOf(this.catalogue, resolved).map((rule) => ({
        ...rule,
        forThisGame: Object.hasOwn(setup?.resolvedOverrides ?? {}, rule.key),
      })),
      options: options.map(keyInWords),
      ...(played?.showcase ?? { start: null, examples: [], hasAllExamples: false }),
      revisions: await this.describeRevisions(history.revisions),
    };
  }

  private isLoaded({ resolved }: Variant): boolean {
    return missingModules(this.catalogue, resolved).length === 0;
  }

  private async setupOf(gameId: string, name: string): Promise<Setup> {
    const { setup } = (await this.games.current(gameId)).state;
    if (setup.variant.name === name) return setup;
    const detail = `That game is of the variant ${quote(setup.variant.name)}, not of ${quote(name)}.`;
    throw new Refused({ code: 'not-found', detail });
  }

  /** Rules with a fault can still be read. */
  private play(variant: Variant, requester: Requester): Promise<Showcase | null> {
    return this.threads.showcase(variant, this.budgetMs, requester).catch((error: unknown) => {
      if (error instanceof Refused && error.code === 'contract-violated') return null;
      throw error;
    });
  }

  private async describeRevisions(revisions: readonly Revision[]): Promise<VariantGuide['revisions']> {
    const slices = new TimeSlices();
    const described = [];
    for (const [index, each] of revisions.entries()) {
      await slices.yieldIfDue();
      const before = revisions[index - 1];
      const changes = this.changes.get(each) ?? (before ? revisionChanges(this.catalogue, before, each) : []);
      this.changes.set(each, changes);
      described.push({ revision: each.revision, publishedAt: each.publishedAt, changes });
    }
    return described;
  }
}

import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue } from '@outflank/rules';
import type { VariantChange } from '../variant-history';
import { viewVariant, type VariantView } from '../variant-view';
import { Variants } from '../variants';

export interface RevisionList {
  /** Oldest first. */
  readonly revisions: VariantView[];
  readonly changes: readonly VariantChange[];
}

export class GetVariantHistory extends Query<RevisionList> {
  constructor(
    readonly name: string,
    readonly withSources = false,
  ) {
    super();
  }
}

@QueryHandler(GetVariantHistory)
export class GetVariantHistoryHandler implements IQueryHandler<GetVariantHistory> {
  constructor(
    private readonly variants: Variants,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ name, withSources }: GetVariantHistory): Promise<RevisionList> {
    const history = await this.variants.get(name);
    const { revisions, changes } = history;
    return {
      revisions: revisions.map((revision) => viewVariant(revision, history, this.catalogue, withSources)),
      changes,
    };
  }
}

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
  constructor(readonly name: string) {
    super();
  }
}

@QueryHandler(GetVariantHistory)
export class GetVariantHistoryHandler implements IQueryHandler<GetVariantHistory> {
  constructor(
    private readonly variants: Variants,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ name }: GetVariantHistory): Promise<RevisionList> {
    const { revisions, changes, retired } = await this.variants.get(name);
    return { revisions: revisions.map((revision) => viewVariant(revision, retired, this.catalogue)), changes };
  }
}

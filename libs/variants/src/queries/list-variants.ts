import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue } from '@outflank/rules';
import { summarizeVariant, type VariantSummary } from '../variant-view';
import { Variants } from '../variants';

export interface VariantList {
  readonly variants: VariantSummary[];
}

export class ListVariants extends Query<VariantList> {}

@QueryHandler(ListVariants)
export class ListVariantsHandler implements IQueryHandler<ListVariants> {
  constructor(
    private readonly variants: Variants,
    private readonly catalogue: Catalogue,
  ) {}

  async execute(): Promise<VariantList> {
    const all = await this.variants.all();
    return { variants: all.map(({ latest, retired }) => summarizeVariant(latest, retired, this.catalogue)) };
  }
}

import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { summarizeVariant, type VariantSummary } from '../variant-view';
import { Variants } from '../variants';

export interface VariantList {
  readonly variants: VariantSummary[];
}

export class ListVariants extends Query<VariantList> {}

@QueryHandler(ListVariants)
export class ListVariantsHandler implements IQueryHandler<ListVariants> {
  constructor(private readonly variants: Variants) {}

  async execute(): Promise<VariantList> {
    return { variants: (await this.variants.all()).map(({ latest, retired }) => summarizeVariant(latest, retired)) };
  }
}

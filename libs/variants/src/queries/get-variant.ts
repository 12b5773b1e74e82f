import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Catalogue } from '@outflank/rules';
import { viewVariant, type VariantView } from '../variant-view';
import { revisionOf, Variants } from '../variants';

export class GetVariant extends Query<VariantView> {
  constructor(
    readonly name: string,
    readonly revision?: number,
    readonly withSource = false,
  ) {
    super();
  }
}

@QueryHandler(GetVariant)
export class GetVariantHandler implements IQueryHandler<GetVariant> {
  constructor(
    private readonly variants: Variants,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ name, revision, withSource }: GetVariant): Promise<VariantView> {
    const history = await this.variants.get(name);
    return viewVariant(revisionOf(history, revision), history, this.catalogue, withSource);
  }
}

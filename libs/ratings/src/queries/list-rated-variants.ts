import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { RatingTables } from '../rating-tables';

export interface RatedVariants {
  readonly variants: { readonly variant: string; readonly players: number }[];
}

const VARIANTS = `
  SELECT variant, count(*)::integer AS players FROM analytics.ratings WHERE rank IS NOT NULL
  GROUP BY variant ORDER BY players DESC, variant`;

export class ListRatedVariants extends Query<RatedVariants> {}

@QueryHandler(ListRatedVariants)
export class ListRatedVariantsHandler implements IQueryHandler<ListRatedVariants> {
  constructor(private readonly tables: RatingTables) {}

  async execute(): Promise<RatedVariants> {
    return { variants: await this.tables.select(VARIANTS) };
  }
}

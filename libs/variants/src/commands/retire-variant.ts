import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Catalogue } from '@outflank/rules';
import { summarizeVariant, type VariantSummary } from '../variant-view';
import { Variants } from '../variants';

export class RetireVariant extends Command<VariantSummary> {
  constructor(
    readonly actor: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RetireVariant)
export class RetireVariantHandler implements ICommandHandler<RetireVariant> {
  constructor(
    private readonly variants: Variants,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ actor, name }: RetireVariant): Promise<VariantSummary> {
    return summarizeVariant(await this.variants.setRetired(name, true, actor, this.catalogue), true, this.catalogue);
  }
}

import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Catalogue } from '@outflank/rules';
import { summarizeVariant, type VariantSummary } from '../variant-view';
import { Variants } from '../variants';

export class RestoreVariant extends Command<VariantSummary> {
  constructor(
    readonly actor: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RestoreVariant)
export class RestoreVariantHandler implements ICommandHandler<RestoreVariant> {
  constructor(
    private readonly variants: Variants,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ actor, name }: RestoreVariant): Promise<VariantSummary> {
    return summarizeVariant(await this.variants.setRetired(name, false, actor, this.catalogue), false, this.catalogue);
  }
}

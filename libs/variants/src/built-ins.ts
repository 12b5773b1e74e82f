import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { builtInVariants, Catalogue, quote, sameJson, type Variant } from '@outflank/rules';
import { Variants } from './variants';

/** Publishes, at each start, the built-in variants whose content differs from their latest revision. */
@Injectable()
export class BuiltInVariants implements OnModuleInit {
  private readonly logger = new Logger('Variants');

  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
  ) {}

  async onModuleInit(): Promise<void> {
    for (const { definition, resolved } of await this.publish())
      this.logger.warn(
        `An admin's variant is named ${quote(definition.name)}, so the built-in one of ${quote(resolved.gameType)} ` +
          `is not published. To offer it too, publish this under another name: ${JSON.stringify({ ...definition, name: undefined })}`,
      );
  }

  /** Gives those that are left out, since an admin used their names first. */
  async publish(): Promise<Variant[]> {
    const leftOut: Variant[] = [];
    for (const [name, variant] of builtInVariants(this.catalogue))
      if (!(await this.reconcile(name, variant))) leftOut.push(variant);
    return leftOut;
  }

  /** A node that loses the race to publish reads again, and finds the variant already published. */
  private async reconcile(name: string, variant: Variant): Promise<boolean> {
    while (true) {
      const current = await this.variants.find(name);
      if (current?.latest.builtIn === false) return false;
      if (current && sameJson(current.latest, { ...current.latest, ...variant })) return true;
      if (await this.variants.publish(name, variant, { current, actor: null })) return true;
    }
  }
}

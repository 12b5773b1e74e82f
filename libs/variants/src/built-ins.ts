import { Injectable, type OnModuleInit } from '@nestjs/common';
import { builtInVariants, Catalogue, sameJson, type Variant } from '@outflank/rules';
import { Variants } from './variants';

/** Publishes, at each start, the built-in variants whose content differs from their latest revision. */
@Injectable()
export class BuiltInVariants implements OnModuleInit {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
  ) {}

  onModuleInit(): Promise<void> {
    return this.publish();
  }

  async publish(): Promise<void> {
    for (const [name, variant] of builtInVariants(this.catalogue)) await this.reconcile(name, variant);
  }

  /** A node that loses the race to publish reads again, and finds the variant already published. */
  private async reconcile(name: string, variant: Variant): Promise<void> {
    while (true) {
      const current = await this.variants.find(name);
      // An admin used this name before a release gave it to a built-in variant. Theirs is kept.
      if (current?.latest.builtIn === false) return;
      if (current && sameJson(current.latest, { ...current.latest, ...variant })) return;
      if (await this.variants.publish(name, variant, { current, actor: null })) return;
    }
  }
}

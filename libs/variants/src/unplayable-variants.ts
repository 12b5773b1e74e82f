import { Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { Catalogue, quote } from '@outflank/rules';
import { nameModules } from './missing-modules';
import { summarizeVariant } from './variant-view';
import { Variants } from './variants';

/** Warns, at each start, of the variants that need a module that this node has not loaded. */
@Injectable()
export class UnplayableVariants implements OnApplicationBootstrap {
  private readonly logger = new Logger('Variants');

  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    for (const { latest, retired } of await this.variants.all()) {
      if (retired) continue;
      const { name, missing, missingOptions } = summarizeVariant(latest, retired, this.catalogue);
      if (missing.length > 0) {
        this.logger.warn(
          `The variant ${quote(name)} cannot be played without ${nameModules(missing)}. ` +
            `Add the plugin to OUTFLANK_PLUGINS, or else ${latest.builtIn ? 'retire the variant' : 'publish the variant again or retire it'}.`,
        );
      } else if (missingOptions.length > 0) {
        this.logger.warn(
          `The variant ${quote(name)} cannot offer all its options without ${nameModules(missingOptions)}. ` +
            'Add the plugin to OUTFLANK_PLUGINS, or else publish the variant again.',
        );
      }
    }
  }
}

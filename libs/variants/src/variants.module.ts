import { Module, type DynamicModule } from '@nestjs/common';
import { Catalogue } from '@outflank/rules';
import { BuiltInVariants } from './built-ins';
import { VARIANT_CHECKER, VariantChecks, type VariantChecker } from './variant-checks';
import { PublishVariantHandler } from './commands/publish-variant';
import { RestoreVariantHandler } from './commands/restore-variant';
import { RetireVariantHandler } from './commands/retire-variant';
import { CheckVariantHandler } from './queries/check-variant';
import { GetContractsHandler } from './queries/get-contracts';
import { GetVariantHandler } from './queries/get-variant';
import { GetVariantHistoryHandler } from './queries/get-variant-history';
import { ListGameTypesHandler } from './queries/list-game-types';
import { ListModulesHandler } from './queries/list-modules';
import { ListVariantsHandler } from './queries/list-variants';
import { UnplayableVariants } from './unplayable-variants';
import { Variants } from './variants';

const handlers = [
  PublishVariantHandler,
  RetireVariantHandler,
  RestoreVariantHandler,
  CheckVariantHandler,
  ListVariantsHandler,
  GetVariantHandler,
  GetVariantHistoryHandler,
  GetContractsHandler,
  ListGameTypesHandler,
  ListModulesHandler,
];

@Module({})
export class VariantsModule {
  static for(catalogue: Catalogue, checker: VariantChecker): DynamicModule {
    return {
      module: VariantsModule,
      global: true,
      providers: [
        { provide: Catalogue, useValue: catalogue },
        { provide: VARIANT_CHECKER, useValue: checker },
        Variants,
        VariantChecks,
        BuiltInVariants,
        UnplayableVariants,
        ...handlers,
      ],
      exports: [Catalogue, Variants],
    };
  }
}

import { Module, type DynamicModule } from '@nestjs/common';
import { Catalogue } from '@outflank/rules';
import { BuiltIns } from './built-ins';
import { GetContractsHandler } from './queries/get-contracts';
import { GetVariantHandler } from './queries/get-variant';
import { GetVariantHistoryHandler } from './queries/get-variant-history';
import { ListModulesHandler } from './queries/list-modules';
import { ListVariantsHandler } from './queries/list-variants';
import { Variants } from './variants';

const handlers = [
  ListVariantsHandler,
  GetVariantHandler,
  GetVariantHistoryHandler,
  GetContractsHandler,
  ListModulesHandler,
];

@Module({})
export class VariantsModule {
  static for(catalogue: Catalogue): DynamicModule {
    return {
      module: VariantsModule,
      global: true,
      providers: [{ provide: Catalogue, useValue: catalogue }, Variants, BuiltIns, ...handlers],
      exports: [Catalogue, Variants],
    };
  }
}

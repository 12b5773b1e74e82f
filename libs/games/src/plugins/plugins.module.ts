import { Module, type DynamicModule } from '@nestjs/common';
import type { PluginModule } from './plugin-module';
import { PLUGIN_MODULES, PluginWatch } from './plugin-watch';

@Module({})
export class PluginsModule {
  static for(modules: readonly PluginModule[]): DynamicModule {
    return { module: PluginsModule, providers: [{ provide: PLUGIN_MODULES, useValue: modules }, PluginWatch] };
  }
}

import { reversi } from '@outflank/reversi';
import { Catalogue, type RuleModule } from '@outflank/rules';
import { santorini } from '@outflank/santorini';
import { loadPlugins, rememberPlugins } from './plugins/load-plugins';

/** The one list of game types. It loads neither Nest nor a database, so that offline commands start quickly. */
export function createCatalogue(plugins: readonly RuleModule[] = []): Catalogue {
  return new Catalogue([reversi, santorini], plugins);
}

/** With the modules of these files or packages, as OUTFLANK_PLUGINS lists them. A bad one throws a PluginError. */
export async function loadCatalogue(specifiers: readonly string[], cwd = process.cwd()): Promise<Catalogue> {
  const { modules, files } = await loadPlugins(specifiers, cwd, createCatalogue());
  return rememberPlugins(createCatalogue(modules), files);
}

import { reversi } from '@outflank/reversi';
import { Catalogue, type RuleModule } from '@outflank/rules';
import { santorini } from '@outflank/santorini';
import { digestOf, loadPlugins, rememberPlugins, type PluginFile } from './plugins/load-plugins';
import { PluginError } from './plugins/plugin-error';

/** The one list of game types. */
export function createCatalogue(plugins: readonly RuleModule[] = []): Catalogue {
  return new Catalogue([reversi, santorini], plugins);
}

/** With the modules of these files or packages, as OUTFLANK_PLUGINS lists them. A bad one throws a PluginError. */
export async function loadCatalogue(specifiers: readonly string[], cwd = process.cwd()): Promise<Catalogue> {
  const { modules, files } = await loadPlugins(specifiers, cwd, createCatalogue());
  return rememberPlugins(createCatalogue(modules), files);
}

/** A worker thread's copy of a catalogue, from its `pluginFilesOf`. Throws a PluginError if a file has been edited. */
export async function reloadCatalogue(plugins: readonly PluginFile[]): Promise<Catalogue> {
  const edited = plugins.find(({ path, digest }) => digestOf(path) !== digest);
  if (edited) throw new PluginError(edited.path, 'has changed since it was loaded.');
  return loadCatalogue(plugins.map(({ path }) => path));
}

import { reversi } from '@outflank/reversi';
import { Catalogue, type RuleModule } from '@outflank/rules';
import { santorini } from '@outflank/santorini';
import { loadPlugins } from './plugins/load-plugins';
import { PluginError } from './plugins/plugin-error';
import { describeFiles, rememberPlugins, type PluginFile } from './plugins/plugin-files';
import { fingerprintOf } from './plugins/plugin-sources';

/** The one list of game types. */
export function createCatalogue(plugins: readonly RuleModule[] = []): Catalogue {
  return new Catalogue([reversi, santorini], plugins);
}

/** With the modules of these files or packages, as OUTFLANK_PLUGINS lists them. A bad one throws a PluginError. */
export async function loadCatalogue(specifiers: readonly string[], cwd = process.cwd()): Promise<Catalogue> {
  const origins = await loadPlugins(specifiers, cwd, createCatalogue());
  return rememberPlugins(createCatalogue([...origins.keys()]), await describeFiles(origins));
}

/** A worker thread's copy of a catalogue, from its `pluginFilesOf`. Throws a PluginError if a file has been edited. */
export async function reloadCatalogue(plugins: readonly PluginFile[]): Promise<Catalogue> {
  const edited = plugins.find(({ sources, fingerprint }) => fingerprintOf(sources) !== fingerprint);
  if (edited) throw new PluginError(edited.path, 'has changed since it was loaded.');
  const paths = plugins.map(({ path }) => path);
  const origins = await loadPlugins(paths, process.cwd(), createCatalogue());
  return rememberPlugins(createCatalogue([...origins.keys()]), plugins);
}

import { reversi } from '@outflank/reversi';
import { Catalogue, type GameType, type RuleModule } from '@outflank/rules';
import { santorini } from '@outflank/santorini';
import { loadPlugins, type LoadedPlugins } from './plugins/load-plugins';
import { PluginError } from './plugins/plugin-error';
import { describeFiles, rememberPlugins, type PluginFile } from './plugins/plugin-files';
import { fingerprintOf } from './plugins/plugin-sources';

/** The one list of built-in game types. */
const BUILT_IN = [reversi, santorini];

export function createCatalogue(modules: readonly RuleModule[] = [], gameTypes: readonly GameType[] = []): Catalogue {
  return new Catalogue(BUILT_IN, modules, gameTypes);
}

const catalogueOf = ({ modules, gameTypes }: LoadedPlugins): Catalogue =>
  createCatalogue([...modules.keys()], [...gameTypes.keys()]);

/** With what these files or packages export, as OUTFLANK_PLUGINS lists them. A bad one throws a PluginError. */
export async function loadCatalogue(specifiers: readonly string[], cwd = process.cwd()): Promise<Catalogue> {
  const loaded = await loadPlugins(specifiers, cwd, BUILT_IN);
  return rememberPlugins(catalogueOf(loaded), await describeFiles(loaded));
}

/** A worker thread's copy of a catalogue, from its `pluginFilesOf`. Throws a PluginError if a file has been edited. */
export async function reloadCatalogue(plugins: readonly PluginFile[]): Promise<Catalogue> {
  const edited = plugins.find(({ sources, fingerprint }) => fingerprintOf(sources) !== fingerprint);
  if (edited) throw new PluginError(edited.path, 'has changed since it was loaded.');
  const paths = plugins.map(({ path }) => path);
  return rememberPlugins(catalogueOf(await loadPlugins(paths, process.cwd(), BUILT_IN)), plugins);
}

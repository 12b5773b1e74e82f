import type { Catalogue, RuleModule } from '@outflank/rules';
import type { LoadedPlugins } from './load-plugins';
import { fingerprintOf, sourcesOf } from './plugin-sources';

/** A plugin as it was when it was loaded. */
export interface PluginFile {
  readonly path: string;
  /** That file, and those that it imports. */
  readonly sources: readonly string[];
  readonly fingerprint: string;
  /** A game type is among them as a module with its own id, which is how a game pins it. */
  readonly modules: readonly Pick<RuleModule, 'gameType' | 'id' | 'version'>[];
}

const exportedBy = <T>(path: string, origins: ReadonlyMap<T, string>): T[] =>
  [...origins].flatMap(([each, origin]) => (origin === path ? [each] : []));

export async function describeFiles({ gameTypes, modules: origins }: LoadedPlugins): Promise<PluginFile[]> {
  const files: PluginFile[] = [];
  for (const path of new Set([...gameTypes.values(), ...origins.values()])) {
    const sources = await sourcesOf(path);
    const modules = [
      ...exportedBy(path, gameTypes).map(({ id, version }) => ({ gameType: id, id, version })),
      ...exportedBy(path, origins).map(({ gameType, id, version }) => ({ gameType, id, version })),
    ];
    files.push({ path, sources, fingerprint: fingerprintOf(sources), modules });
  }
  return files;
}

const filesByCatalogue = new WeakMap<Catalogue, readonly PluginFile[]>();

/** Functions cannot be sent to a worker thread, so it gets the paths of a catalogue's plugins. */
export function rememberPlugins(catalogue: Catalogue, files: readonly PluginFile[]): Catalogue {
  filesByCatalogue.set(catalogue, files);
  return catalogue;
}

export const pluginFilesOf = (catalogue: Catalogue): readonly PluginFile[] => filesByCatalogue.get(catalogue) ?? [];

/** Each version of each module and game type that the plugins export, with its plugin's path and fingerprint. */
export const pluginModulesOf = (catalogue: Catalogue) =>
  pluginFilesOf(catalogue).flatMap(({ path, fingerprint, modules }) =>
    modules.map((module) => ({ ...module, path, fingerprint })),
  );

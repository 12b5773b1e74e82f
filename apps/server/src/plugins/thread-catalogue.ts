// For worker threads. Functions cannot be sent to one, so each loads its own copy of the game types and the plugins.
import type { Catalogue } from '@outflank/rules';
import { loadCatalogue } from '@outflank/catalogue';
import { digestOf, type PluginFile } from '@outflank/catalogue';
import { PluginError } from '@outflank/catalogue';

let catalogue: Catalogue | undefined;

/** Takes the `pluginFilesOf` the main thread's catalogue. Only the first call loads. */
export async function loadOnThread(plugins: readonly PluginFile[]): Promise<void> {
  if (catalogue) return;
  const edited = plugins.find(({ path, digest }) => digestOf(path) !== digest);
  if (edited) throw new PluginError(edited.path, 'has changed since it was loaded.');
  catalogue = await loadCatalogue(plugins.map(({ path }) => path));
}

export function threadCatalogue(): Catalogue {
  if (!catalogue) throw new Error('The worker has not loaded its rules.');
  return catalogue;
}

// Runs on a worker thread, with its own copy of the game types and the plugins.
import { checkVariant, type Catalogue, type Variant, type VariantCheck } from '@outflank/rules';
import { loadCatalogue } from '../game-types';
import { digestOf, type PluginFile } from '../plugins/load-plugins';
import { PluginError } from '../plugins/plugin-error';

export interface CheckTask {
  readonly written: unknown;
  readonly parents: ReadonlyMap<string, Variant>;
  readonly budgetMs: number;
}

let catalogue: Catalogue | undefined;

/** A task of its own, so that loading takes nothing from a check's time. */
export async function load(plugins: readonly PluginFile[]): Promise<void> {
  if (catalogue) return;
  const edited = plugins.find(({ path, digest }) => digestOf(path) !== digest);
  if (edited) throw new PluginError(edited.path, 'has changed since it was loaded.');
  catalogue = await loadCatalogue(plugins.map(({ path }) => path));
}

export function check({ written, parents, budgetMs }: CheckTask): VariantCheck {
  if (!catalogue) throw new Error('The worker has not loaded its rules.');
  const deadline = performance.now() + budgetMs;
  return checkVariant(catalogue, written, parents, { shouldStop: () => performance.now() > deadline });
}

// Runs on a worker thread, with its own copy of the game types and the plugins.
import { checkVariant, type Variant, type VariantCheck } from '@outflank/rules';
import { loadOnThread, threadCatalogue } from '../plugins/thread-catalogue';

export interface CheckTask {
  readonly written: unknown;
  readonly parents: ReadonlyMap<string, Variant>;
  readonly budgetMs: number;
}

/** A task of its own, so that loading takes nothing from a check's time. */
export const load = loadOnThread;

export function check({ written, parents, budgetMs }: CheckTask): VariantCheck {
  const deadline = performance.now() + budgetMs;
  return checkVariant(threadCatalogue(), written, parents, { shouldStop: () => performance.now() > deadline });
}

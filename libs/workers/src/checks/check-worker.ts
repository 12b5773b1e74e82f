// Runs on a worker thread.
import { readSource } from '@outflank/catalogue';
import { checkVariant, type Variant, type VariantCheck } from '@outflank/rules';
import type { TaskContext } from '../pool/task';

export interface CheckTask {
  readonly written: unknown;
  readonly parents: ReadonlyMap<string, Variant>;
  readonly budgetMs: number;
}

export function read({ text, name }: { text: string; name: string }): ReturnType<typeof readSource> {
  return readSource(text, name);
}

export function check({ written, parents, budgetMs }: CheckTask, { catalogue }: TaskContext): VariantCheck {
  const deadline = performance.now() + budgetMs;
  return checkVariant(catalogue, written, parents, { shouldStop: () => performance.now() > deadline });
}

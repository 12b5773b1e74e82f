// Runs on a worker thread, since it plays examples.
import { builtInVariants, definitionSchema, resolveVariant } from '@outflank/rules';
import type { TaskContext } from '@outflank/workers';
import { parse } from 'yaml';
import { entriesOf, type Origin } from './entries';
import type { Entry } from './entry';
import { mixOf, type Mix, type MixTask } from './mix';

export function readFile({ path, source }: { path: string; source: string }, { catalogue }: TaskContext): Entry[] {
  const definition = definitionSchema.parse(parse(source, { merge: true }));
  const variant = resolveVariant(catalogue, definition, builtInVariants(catalogue));
  if (!variant.ok) throw new Error(variant.problems.map(({ message }) => message).join(' '));
  return entriesOf(catalogue, { path, published: null, variant: variant.value, source });
}

export const readVariant = (origin: Origin, { catalogue }: TaskContext): Entry[] => entriesOf(catalogue, origin);

export const mix = (task: MixTask, { catalogue }: TaskContext): Mix => mixOf(catalogue, task);

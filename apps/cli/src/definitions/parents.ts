import { type OutflankClient, OutflankError, type Variant } from '@outflank/client';
import { MAX_PARENTS, parentsOf } from '@outflank/rules';
import { isVariantName } from '../commands/variant/arguments';
import type { DefinitionFile } from './definition-file';

const namesIn = ({ definition }: DefinitionFile): string[] =>
  parentsOf(definition).filter(isVariantName).slice(0, MAX_PARENTS);

/** Whether the file extends a variant that only a server can have. */
export const hasPublishedParent = (file: DefinitionFile, builtIn: ReadonlyMap<string, unknown>): boolean =>
  namesIn(file).some((name) => !builtIn.has(name));

/**
 * The latest revisions of a file's parents. Even a built-in one is the server's, which may run another release or have
 * an admin's variant by that name.
 */
export async function fetchParents(client: OutflankClient, file: DefinitionFile): Promise<Map<string, Variant>> {
  async function fetchAll(names: readonly string[]): Promise<Map<string, Variant>> {
    const found = new Map<string, Variant>();
    for (const name of names) found.set(name, await client.variants.get(name));
    return found;
  }
  try {
    const names = namesIn(file);
    if (names.length === parentsOf(file.definition).length) return await fetchAll(names);
  } catch (error) {
    if (!(error instanceof OutflankError && error.code === 'not-found')) throw error;
  }
  // The problem with an unknown name needs the others to suggest the nearest.
  return fetchAll((await client.variants.list()).variants.map(({ name }) => name));
}

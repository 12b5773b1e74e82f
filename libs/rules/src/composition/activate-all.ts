import { pathOf } from '../problem';
import { hasLabel, type ModuleInstance } from './module-instance';

type Activator = Pick<ModuleInstance, 'key' | 'activation'>;

/**
 * Brings each module that these activate into play, and each that those activate in turn. None comes twice, or beside
 * its written self. `bring` is given the place in the written rules that led to it.
 */
export function activateAll<T extends Activator>(
  written: readonly Activator[],
  bring: (id: string, activation: NonNullable<Activator['activation']>, from: Source) => T | null,
): T[] {
  const keys = new Set(written.map(({ key }) => key));
  const activators = new Map<Activator, Source | null>(written.map((each) => [each, null]));
  const brought: T[] = [];
  for (const [{ key, activation }, source] of activators) {
    for (const [index, id] of activation?.ids.entries() ?? []) {
      if (!activation || hasLabel(id) || keys.has(id)) continue;
      const { listedIn } = activation;
      const from = source ?? { key, path: pathOf('rules', key, ...(listedIn === undefined ? [] : [listedIn, index])) };
      const next = bring(id, activation, from);
      keys.add(id);
      if (!next) continue;
      brought.push(next);
      activators.set(next, from);
    }
  }
  return brought;
}

export interface Source {
  /** Of the written module. */
  readonly key: string;
  readonly path: string;
}

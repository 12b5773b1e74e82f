import { pathOf } from '../problem';
import type { Path } from './parts';

let watcher: Set<string> | null = null;

export const partName = (key: string, path: Path): string => pathOf('rules', key, ...path);

/** Makes the function with which a part says that it has come into play. That does nothing unless a check is watching. */
export function firingOf(key: string, path: Path): () => void {
  const name = partName(key, path);
  return () => void watcher?.add(name);
}

/** Adds to `fired` the name of each part that comes into play during some work, which must be synchronous. */
export function watchingParts<T>(fired: Set<string>, work: () => T): T {
  const outer = watcher;
  watcher = fired;
  try {
    return work();
  } finally {
    watcher = outer;
  }
}

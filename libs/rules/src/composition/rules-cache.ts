import { LRUCache } from 'lru-cache';
import { canonicalJson } from '../json';

const MAX_ENTRIES = 500;
/** In characters of JSON. Anyone may preview rules of any size, so the number of entries does not limit memory. */
const MAX_SIZE = 20_000_000;

/** Makes a cache of rules for each catalogue, since many games share few sets of rules. */
export function rulesCache<Rules extends { readonly resolved: object }>(): (
  catalogue: object,
) => LRUCache<string, Rules> {
  const caches = new WeakMap<object, LRUCache<string, Rules>>();
  const sizeCalculation = ({ resolved }: Rules): number => canonicalJson(resolved).length;
  return (catalogue) => {
    const cache =
      caches.get(catalogue) ?? new LRUCache<string, Rules>({ max: MAX_ENTRIES, maxSize: MAX_SIZE, sizeCalculation });
    caches.set(catalogue, cache);
    return cache;
  };
}

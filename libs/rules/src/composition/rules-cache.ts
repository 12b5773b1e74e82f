import { LRUCache } from 'lru-cache';
import { canonicalJson } from '../json';

const MOST_ENTRIES = 500;
/** In characters of JSON. Anyone may preview rules of their own, so their number alone would be no bound. */
const MOST_SIZE = 20_000_000;

/** Makes a cache of rules for each catalogue, since many games share few sets of rules. */
export function rulesCache<Rules extends { readonly resolved: object }>(): (
  catalogue: object,
) => LRUCache<string, Rules> {
  const caches = new WeakMap<object, LRUCache<string, Rules>>();
  const sizeCalculation = ({ resolved }: Rules): number => canonicalJson(resolved).length;
  return (catalogue) => {
    const cache =
      caches.get(catalogue) ?? new LRUCache<string, Rules>({ max: MOST_ENTRIES, maxSize: MOST_SIZE, sizeCalculation });
    caches.set(catalogue, cache);
    return cache;
  };
}

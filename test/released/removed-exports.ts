import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Surface } from './surface';

/** The names that the changelog lists as removed, by entry point. */
export function removedExports(): Surface['exports'] {
  const changelog = readFileSync(join(__dirname, '../../CHANGELOG.md'), 'utf8');
  const removed = {};
  for (const [, entry, names] of changelog.matchAll(/^- `outflank(\/\w+)`:(.*(?:\n {2}.*)*)/gm)) {
    (removed[`.${entry}`] ??= []).push(...names.match(/\w+/g));
  }
  return removed;
}

export function withoutRemovedExports(released: Surface): Surface {
  const removed = removedExports();
  const kept = Object.entries(released.exports).map(([entry, names]) => [
    entry,
    names.filter((name) => !removed[entry]?.includes(name.replace('type ', ''))),
  ]);
  return { ...released, exports: Object.fromEntries(kept) };
}

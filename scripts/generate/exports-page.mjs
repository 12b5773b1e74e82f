import { posix } from 'node:path';
import { exportedNames } from '../exported-names.js';
import { manifest } from '../project.mjs';
import { codes, NOTICE, page } from './markdown.mjs';

export function exportsPage() {
  return page(
    '# The exported names',
    NOTICE,
    'Each entry point exports these names, and [later releases keep them](../installing.md). ' +
      'In a clone, `npm run docs:api` writes their signatures.',
    Object.entries(exportedNames()).map(([entry, names]) => {
      const values = names.filter((name) => !name.startsWith('type '));
      const types = names.map((name) => name.replace('type ', '')).filter((name) => !values.includes(name));
      return [
        `## ${posix.join(manifest.name, entry)}`,
        codes(values),
        types.length > 0 && `Types only: ${codes(types)}`,
      ];
    }),
  );
}

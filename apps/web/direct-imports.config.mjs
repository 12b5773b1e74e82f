import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NAMED_IMPORT = /^import \{([^}]*)\} from ["']([^"']+)["'];?/gm;

const namesIn = (list) => list.split(',').flatMap((name) => name.trim() || []);

/**
 * Imports each of a package's names from its own file. Through the package's index, Rolldown puts all that any page
 * uses into the first download: https://github.com/rolldown/rolldown/issues/8920
 */
export function directImports(from) {
  const index = fileURLToPath(import.meta.resolve(from));
  const files = new Map(
    [...readFileSync(index, 'utf8').matchAll(NAMED_IMPORT)].flatMap(([, list, file]) =>
      namesIn(list).map((name) => [name, file.startsWith('.') ? join(dirname(index), file) : file]),
    ),
  );
  const direct = (name) => `import { ${name} } from ${JSON.stringify(files.get(name.split(' ')[0]) ?? from)};`;
  return {
    name: `direct imports of ${from}`,
    apply: 'build',
    transform: {
      filter: { code: from },
      handler: (code) =>
        code.replace(NAMED_IMPORT, (whole, list, source) =>
          source === from ? namesIn(list).map(direct).join('') : whole,
        ),
    },
  };
}

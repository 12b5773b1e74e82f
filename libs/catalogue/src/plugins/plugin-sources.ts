import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { resolveImport } from './find-plugin';

const SCRIPT = /^\.[cm]?[jt]s$/;
const OUTFLANK = /^outflank(?:\/|$)/;

/** A plugin's file, and each that it imports or requires by a literal name, directly or not. Outflank's are left out. */
export async function sourcesOf(entry: string): Promise<string[]> {
  const files = new Set([entry]);
  for (const file of files) {
    if (!SCRIPT.test(extname(file))) continue;
    for (const { specifier, by } of await importsIn(readFileSync(file, 'utf8'))) {
      const found = OUTFLANK.test(specifier) ? null : await resolveImport(specifier, file, by);
      if (found) files.add(found);
    }
  }
  return [...files];
}

/** Of the files' text alone, so it is the same in another folder, or with other line endings. */
export function fingerprintOf(files: readonly string[]): string {
  const texts = files.map((file) => (existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : null));
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex');
}

interface Import {
  readonly specifier: string;
  readonly by: 'import' | 'require';
}

async function importsIn(source: string): Promise<Import[]> {
  // The loose parser takes any syntax, so it refuses nothing that Node has run.
  const [{ parse }, { simple }] = await Promise.all([import('acorn-loose'), import('acorn-walk')]);
  const imports: Import[] = [];
  const add = (by: Import['by'], node?: { type: string; value?: unknown } | null): void => {
    if (typeof node?.value === 'string') imports.push({ specifier: node.value, by });
  };
  simple(parse(source, { ecmaVersion: 'latest', sourceType: 'module' }), {
    ImportDeclaration: ({ source }) => add('import', source),
    ImportExpression: ({ source }) => add('import', source),
    ExportAllDeclaration: ({ source }) => add('import', source),
    ExportNamedDeclaration: ({ source }) => add('import', source),
    CallExpression: ({ callee, arguments: [first] }) => {
      if (callee.type === 'Identifier' && callee.name === 'require') add('require', first);
    },
  });
  return imports;
}
